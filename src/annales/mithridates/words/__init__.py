"""The campaign in English: reports of turns and briefings for battles."""
