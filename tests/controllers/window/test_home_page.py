from igroteka.controllers.dialogs.settings_dialog import SettingsDialog
from igroteka.views.widgets.illustration import CachedIllustration


def test_trophies_and_settings_are_a_click_or_a_tap_away(app):
    app.click(app.page.ui.settings)
    assert isinstance(app.dialog, SettingsDialog)
    app.press("Esc")
    app.press("F5")
    app.tap(app.window.projector.audience.home.ui.trophies)
    assert app.page is app.navigator.person_page


def test_a_clicker_opens_works_and_closes_both(app):
    app.press("F5", *["PgUp"] * 4, "PgDown")
    assert app.page is app.navigator.person_page
    app.press("PgUp", "PgUp", "PgDown")
    assert app.page is app.navigator.home

    app.press(*["PgUp"] * 5, "PgDown")
    app.press("Left", "Right")
    assert app.services.settings.theme == "light"


def marked(app):
    return [button.text() for button in app.page.languages.values() if button.isChecked()]


def test_each_language_is_offered_in_its_own_name_and_the_one_in_use_is_marked(app):
    buttons = app.page.languages
    assert marked(app) == ["English"]
    for _ in range(2):
        app.click(buttons["sq"])
        assert marked(app) == ["Shqip"]
    app.until(lambda: app.page.ui.settings.text() == "Cilësimet")
    assert [button.text() for button in buttons.values()] == ["Македонски", "Shqip", "English"]
    assert app.services.settings.language == "sq"


def test_the_keyboard_reaches_the_languages_after_the_doors(app):
    app.page.ui.settings.setFocus()
    app.press("Tab", "Space")
    assert (marked(app), app.services.settings.language) == (["Македонски"], "mk")


def test_the_class_is_not_offered_the_languages(app):
    app.press("F5")
    home = app.window.projector.audience.home
    assert home.isVisible() and not home.ui.languages.isVisible()
    assert app.page.ui.languages.isVisible()


def test_the_covers_follow_the_theme(launch):
    app = launch(theme="light")
    cover = app.page.cards["ludo"].findChild(CachedIllustration)
    light = cover.grab().toImage().pixelColor(20, cover.height() // 2)
    app.services.preferences.set(theme="dark")
    assert cover.grab().toImage().pixelColor(20, cover.height() // 2).value() < light.value() / 2
