"""The daily shoe's dialogs: a day's result, and the record of past days."""
