"""The chat over the default index; `qa-bot serve` is the same with flags."""

import sys

from qa_bot import Bot, QaBotError
from qa_bot.web import serve

if __name__ == "__main__":
    try:
        serve(Bot.open(), open_browser=True)
    except QaBotError as error:
        sys.exit(str(error))
