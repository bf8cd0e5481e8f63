"""The Gradio chat."""

from qa_bot.web.chat import serve

__all__ = ["serve"]
