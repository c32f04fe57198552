"""What is seen and read: scenes, their parts, themes and wording. A view knows no rule."""
