"""A date that the test sets. The page needs SETTABLE_DATE as its init script.

Playwright's own clock can't be taken out of a profile again, so a test that uses it costs a new one.
"""

SETTABLE_DATE = """{
  const Real = Date, now = () => Number(localStorage.getItem("test time") ?? Real.now());
  window.Date = class extends Real {
    static now = now;
    constructor(...given) { super(...(given.length ? given : [now()])) }
  };
}"""


def stop_clock_at(page, moment: str) -> None:
    """For every tab of the page's profile, and through reloads."""
    page.evaluate("moment => localStorage.setItem('test time', Date.parse(moment))", moment)
