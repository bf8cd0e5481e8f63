import pytest

from qa_bot import Bot, QaBotError, add_meetings
from qa_bot.records import Filters, Query
from qa_bot.selection.questions import inherited_topic
from qa_bot.selection.scorers import ReferenceScorer
from qa_bot.selection.weighting import select


def scores(scorer, query, alpha=0.4):
    return {hit.passage.id: hit.score for hit in select(scorer, query, Filters(), alpha, 1000)}


def test_the_score_is_the_alpha_weighted_sum(bot):
    question, topic = "工事はいつ終わりますか", "ためし橋の工事"
    by_question, by_topic = scores(bot.index, Query(question)), scores(bot.index, Query(topic))
    expected = {id_: 0.3 * by_question[id_] + 0.7 * by_topic[id_] for id_ in by_topic}
    assert scores(bot.index, Query(question, topic), 0.3) == pytest.approx(expected, abs=1e-4)


def test_alpha_is_a_weight(bot):
    with pytest.raises(QaBotError, match="from 0 to 1"):
        scores(bot.index, Query("橋"), 1.5)


@pytest.mark.parametrize(
    "query", [Query("待機児童は減りましたか"), Query("費用は", "給食の無償化")]
)
def test_the_index_scores_as_rank_bm25_does(bot, query):
    # tantivy rounds a long passage's length to one byte.
    expected = pytest.approx(scores(ReferenceScorer(bot.index), query), rel=0.05)
    assert scores(bot.index, query) == expected


def test_short_passages_score_exactly_alike(tmp_path, meeting):
    speeches = [
        "橋の工事を進めております。",
        "橋と道路と橋を直しております。",
        "公園の遊具を更新いたします。",
    ]
    add_meetings(tmp_path, [meeting(*(("町長", speech) for speech in speeches))])
    bots = [Bot.open(tmp_path, selector=name) for name in ("bm25", "rank-bm25")]
    ours, reference = (scores(bot.scorer, Query("橋の工事", "道路")) for bot in bots)
    assert ours == pytest.approx(reference, rel=1e-5)


def test_sentence_transformers_find_a_paraphrase(tmp_path, meeting):
    speeches = ["道路の舗装工事を進めております。", "小学校の昼食の費用を無料にいたします。"]
    add_meetings(tmp_path, [meeting(*(("町長", speech) for speech in speeches))])
    bot = Bot.open(tmp_path, selector="sentence-transformers")
    assert bot.select(Query("給食はタダになる？"), Filters())[0].passage.text == speeches[1]


@pytest.mark.parametrize(
    ("question", "topic"),
    [
        ("それはいつから？", "給食は無償ですか"),
        ("費用は？", "給食は無償ですか"),
        ("図書館は？", ""),
    ],
)
def test_a_follow_up_keeps_the_subject_and_a_new_subject_drops_it(question, topic):
    assert inherited_topic(question, ["橋は直りますか", "給食は無償ですか", "対象は？"]) == topic
