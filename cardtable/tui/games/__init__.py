"""What is played at the table screen: ordinary play, Learn, the daily shoe, the Ladder."""
