"""Uses the lab through the real window, and waits for its runs."""


def choose(app, *labels):
    for label in labels:
        app.choose(label, settle=False)
        app.until(lambda: not getattr(app.page, "is_working", False))


def enter(app, text):
    app.type(str(text))
    app.press("Return")
    app.until(lambda: not app.page.is_working)
