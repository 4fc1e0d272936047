"""build-aux/run opens the real window on the article's duel. It must run under desktop.py."""
from pathlib import Path

from driver import Oddsheet

with Oddsheet(Path(__file__).resolve().parents[2] / "build-aux" / "run") as app:
    app.expect_result("v_wins", "61.0 %")
    app.expect(lambda: app.text("V: Name"), "Iron Guard")
