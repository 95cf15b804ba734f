// Added to simcord's own script, for two things that Discord does and a test bench does not.
{
  // Follow the newest message, except from when the person scrolls up until they next act.
  const timeline = document.getElementById("channel-timeline");
  let following = true;
  const follow = () => {
    if (following) timeline.scrollTop = timeline.scrollHeight;
  };
  const on = (target, name, condition, outcome) =>
    target.addEventListener(name, (event) => {
      if (condition(event)) following = outcome;
    }, { capture: true, passive: true });

  on(timeline, "wheel", (event) => event.deltaY < 0, false);
  on(timeline, "touchmove", () => true, false);
  on(timeline, "pointerdown", (event) => event.target === timeline, false); // the scroll bar
  on(document, "keydown", (event) => event.key === "PageUp", false);
  on(timeline, "scroll", () => timeline.scrollTop + timeline.clientHeight >= timeline.scrollHeight - 1, true);
  on(document, "click", (event) => event.target.closest(".component-button, #send-message"), true);
  on(document, "keydown", (event) => event.key === "Enter", true);
  on(document.getElementById("viewer-picker"), "change", () => true, true);

  const sizes = new ResizeObserver(follow);
  sizes.observe(timeline);
  sizes.observe(document.getElementById("channel-message-list"));

  // Count deadlines down.
  const words = new Intl.RelativeTimeFormat("en-US");
  setInterval(() => {
    for (const time of timeline.querySelectorAll("time.discord-timestamp")) {
      const seconds = Math.round((Date.parse(time.dateTime) - Date.now()) / 1000);
      if (/^in \d+ (second|minute)s?$/.test(time.textContent) && seconds >= 0) {
        time.textContent = seconds < 60
          ? words.format(seconds, "second")
          : words.format(Math.round(seconds / 60), "minute");
      }
    }
  }, 1000);
}
