import pytest
from hypothesis import given
from hypothesis import strategies as st

from qa_bot.summaries.guard import supports

SUPPORTED = [
    ("今後とも、避難所の備蓄をしっかりと拡充してまいります。", "避難所の備蓄を拡充していく。"),
    ("次に、橋についてですが、昨年度、設計を完了いたしました。", "昨年度、設計を完了した。"),
    ("町は、三十二施設に千二百万円を補助しております。", "32施設に1200万円を補助している。"),
    (
        "町民の声を踏まえ、公園の改修を検討してまいりたいと考えております。",
        "公園の改修を検討する。",
    ),
    ("窓口を設けるとともに、相談などの取り組みを進めてまいります。", "相談等の取組を進める。"),
    ("相談窓口を設置し、町の魅力を高めてまいります。", "相談窓口を設置する。"),
    ("来年度は、関係者と連携し、専門部署を設置いたします。", "来年度は、専門部署を設置する。"),
    ("来年四月に図書館を開館する予定でございます。", "来年4月に図書館を開館する予定。"),
    ("ごみ袋の値下げは考えておりません。", "ごみ袋の値下げは考えていない。"),
    ("分館の廃止の予定はございません。", "分館の廃止の予定はない。"),
    ("毎年研修を行っており、今後も職員を育成してまいります。", "毎年研修を行っている。"),
    ("国は制度を見直しており、町は、独自の補助を拡充いたします。", "独自の補助を拡充。"),
]
UNSUPPORTED = {
    "a changed figure": ("三十二施設に補助しております。", "23施設に補助している。"),
    "a changed unit": ("千二百万円を補助しております。", "1200円を補助している。"),
    "swapped figures": ("園を三つ、学校を五つ整備いたします。", "園を5つ、学校を3つ整備する。"),
    "約 dropped": ("約三百人を支援しております。", "300人を支援している。"),
    "an invented name": ("橋を改修してまいります。", "ためし橋を改修していく。"),
    "half a compound": ("私立保育所を増設してまいります。", "保育所を増設していく。"),
    "a modifier dropped": ("高齢者の医療費を無償化いたします。", "医療費を無償化する。"),
    "a no dropped": ("ごみ袋を値下げいたしません。", "ごみ袋を値下げする。"),
    "a no dropped from a noun": ("図書館は廃止しておりません。", "図書館は廃止。"),
    "a no added": ("図書館を廃止いたします。", "図書館を廃止しない。"),
    "a plan as done": ("図書館を改修してまいります。", "図書館を改修した。"),
    "a plan as under way": ("図書館を改修してまいります。", "図書館を改修している。"),
    "done as a plan": ("図書館を改修いたしました。", "図書館を改修していく。"),
    "considering as doing": ("給食費の無償化を検討してまいります。", "給食費の無償化。"),
    "under way as finished": ("図書館の改修を進めております。", "図書館の改修。"),
    "予定 dropped": ("図書館を改修する予定でございます。", "図書館を改修する。"),
    "a hedge over both clauses": ("橋を撤去し、道を広げることを検討いたします。", "橋を撤去する。"),
    "a request as a promise": ("堤防を改修するよう県に要望してまいります。", "堤防を改修する。"),
    "an actor dropped": (
        "国においては、制度を見直し、補助を拡充しております。",
        "補助を拡充している。",
    ),
    "another government": ("県は、補助を拡充しております。", "補助を拡充している。"),
    "an actor swapped": ("県が町に補助しております。", "町が県に補助している。"),
    "a particle changed": ("国に費用を請求いたします。", "国が費用を請求する。"),
    "a condition dropped": (
        "所得の低い方を対象とし、給食費を免除いたします。",
        "給食費を免除する。",
    ),
    "hearsay": ("橋を改修すると聞いております。", "橋を改修する。"),
    "a purpose left hanging": ("子を守る、そのため、歩道を広げます。", "子を守る、歩道を広げる。"),
    "a wish as hearsay": ("子どもに来てほしいという思いです。", "子どもに来てほしいという。"),
    "a described speaker": (
        "表彰された町としても、県の方針に従います。",
        "表彰された県の方針に従う。",
    ),
    "half a quotation": (
        "「道を広げ、橋を直す計画」を定めました。",
        "橋を直す計画」を定めた。",
    ),
    "a condition in と": (
        "財政は健全であり、比率が上がると運営が硬直化し、事業を行えなくなります。",
        "事業を行えなくなる。",
    ),
    "現在 moved": (
        "現在本館に売店がありますので、新館には売店を置きません。",
        "現在新館には売店を置かない。",
    ),
    "a reason moved": (
        "対象が広がったことから、表を改めましたが、町は手当を支給しております。",
        "対象が広がったことから、町は手当を支給している。",
    ),
    "half a list": ("実験を行うなど、もしくは訓練を実施いたします。", "もしくは訓練を実施する。"),
    "the means dropped": ("確認書により、診療を受けることが可能です。", "診療を受けることが可能。"),
    "a verb taken for a connective": ("状況もあわせて計画を見直します。", "状況も計画を見直す。"),
    "who pays dropped": (
        "全体で90万円、町は2万円を負担します。",
        "全体で90万円、2万円を負担する。",
    ),
    "a year dropped": (
        "今年度は、中間の年でありますので、制度の改正は行っておりません。",
        "制度の改正は行っていない。",
    ),
    "a clause of unscripted speech": (
        "そういった部分を説明し、計画を決めるという形が大切です。",
        "計画を決めるという形が大切。",
    ),
    "a noun taken for a verb": (
        "国による買上げ、提供には課題があります。",
        "提供には課題がある。",
    ),
    "half a condition": (
        "工事に起因して、水質が基準を超えた場合は、対策を講じます。",
        "水質が基準を超えた場合は、対策を講じる。",
    ),
    "a condition as a means": (
        "申し出により、支払いを猶予しております。",
        "支払いを猶予している。",
    ),
    "a start as the whole": ("対応を推進するなど、取組に着手いたしました。", "対応を推進した。"),
    "適切に dropped": ("採用は適切に行われております。", "採用は行われている。"),
    "a decision as a deed": (
        "来年度、設計を行うなど、踏み出すこととしました。",
        "来年度、設計を行った。",
    ),
    "a policy as under way": (
        "窓口を設置し、相談を受けることとしております。",
        "窓口を設置している。",
    ),
    "a verb swapped": ("分館を廃止し、本館を拡充いたします。", "分館を拡充する。"),
    "a date moved": (
        "今年度は設計を行い、再来年度は用地を買い、工事を始めます。",
        "今年度は工事を始める。",
    ),
    "the past as a plan": (
        "昨年、窓口を設置し、今後も周知してまいります。",
        "昨年、窓口を設置する。",
    ),
    "a corrected figure": ("三十億円〔後刻訂正あり〕を見込み、工事を進めます。", "工事を進める。"),
    "someone else's clause": (
        "店舗を改装し、営業を続ける事業者を支援いたします。",
        "店舗を改装する。",
    ),
    "a clause cut from what it leads to": (
        "高齢者が安心し、町で暮らせるよう、住宅の改修を支援いたします。",
        "高齢者が安心し、住宅の改修を支援する。",
    ),
    "who receives it dropped": (
        "中小企業に対し、専門家を派遣するとともに、設備の経費を助成いたします。",
        "設備の経費を助成する。",
    ),
    "a topic moved": (
        "利用者は、年々増加しており、窓口の体制を強化いたします。",
        "利用者は、窓口の体制を強化する。",
    ),
    "the speaker dropped after another actor": (
        "国は制度を見直しており、町は、独自の補助を拡充いたします。",
        "国は制度を見直しており、独自の補助を拡充する。",
    ),
    "what is asked for dropped": (
        "堤防を改修するよう、知事への要望を続けてまいります。",
        "知事への要望を続ける。",
    ),
    "a reference left dangling": (
        "水質の調査を行い、その結果を町民に公表いたします。",
        "その結果を町民に公表する。",
    ),
    "an estimate as a fact": ("工事費は三億円になると考えております。", "工事費は3億円になる。"),
    "a reason without its no": (
        "分館を維持しておりますので、新館の建設はいたしかねます。",
        "分館を維持している。",
    ),
    "a stutter": ("備蓄を拡充してまいります。", "備蓄を備蓄を拡充していく。"),
    "a broken end": ("備蓄を拡充してまいります。", "備蓄を拡充し。"),
    "no end": ("備蓄を拡充してまいります。", "備蓄を拡充"),
    "nothing": ("備蓄を拡充してまいります。", ""),
}


@pytest.mark.parametrize(("quote", "claim"), SUPPORTED, ids=range(len(SUPPORTED)))
def test_faithful_claims_pass(quote, claim):
    assert supports(quote, claim, "架空町")


@pytest.mark.parametrize("fault", UNSUPPORTED)
def test_changed_meanings_fail(fault):
    assert not supports(*UNSUPPORTED[fault], "架空町")


def test_the_speakers_own_government_depends_on_the_council():
    pair = "県は、補助を拡充しております。", "補助を拡充している。"
    assert supports(*pair, "見本県")


@given(st.integers(1, 10**6), st.integers(1, 10**6))
def test_only_the_spoken_figure_passes(spoken, claimed):
    quote = f"今年度は、{spoken}人を支援しております。"
    assert supports(quote, f"今年度は、{spoken}人を支援している。", "架空町")
    assert supports(quote, f"今年度は、{claimed}人を支援している。", "架空町") == (
        spoken == claimed
    )
