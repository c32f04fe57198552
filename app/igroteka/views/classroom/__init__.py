"""What the lessons, the lab and the printed sheets show."""
