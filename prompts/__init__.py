"""The wording that models and readers are given. Installed as `qa_bot.prompts`."""
