"""The plain data of a campaign: its board, position, orders, battles and events."""
