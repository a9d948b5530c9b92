"""Throws with solid dice, on a clock that the test winds."""

from support.runtime import until

BY_HAND = """{
  fiveDicePauses.tumble = 1;
  const [frame, waiting] = [requestAnimationFrame, []];
  let now = 0;
  window.requestAnimationFrame = (draw) => (document.querySelector(".stage") ? waiting.push(draw) : frame(draw));
  window.wind = (milliseconds, step = 16) => {
    for (let left = milliseconds; left > 0 && document.querySelector(".stage"); left -= step) {
      now += step;
      window.beforeFrame?.();
      for (const draw of waiting.splice(0)) draw(now);
    }
    return now;
  };
  const { json } = Response.prototype;
  Response.prototype.json = async function () {
    const read = await json.call(this);
    if (read.throws) window.hasThrows = true;
    return read;
  };
}"""
SOLID = {"init_script": BY_HAND, "reduced_motion": "no-preference"}


def wait_for_solid_dice(page) -> None:
    until(page, "() => window.hasThrows && performance.getEntries().some(({ name }) => name.includes('/stage-'))")
    # Until the script has run as well.
    page.evaluate("import(performance.getEntries().find(({ name }) => name.includes('/stage-')).name).then(() => {})")


def wait_until_poured(page) -> None:
    """Until the cup has been given its faces."""
    page.locator(".stage.poured").wait_for(state="attached")


def finish_throw(page, step: int = 16) -> None:
    wait_until_poured(page)
    assert page.evaluate("step => wind(3000, step) && !document.querySelector('.stage')", step)
