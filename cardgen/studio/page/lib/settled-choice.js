// For a dropdown whose every choice does something, such as an edit.

const PAUSE = 1500;

/**
 * The arrow keys pass through a closed list's other choices on their way. Only the one that they
 * rest on is taken.
 * @param {HTMLSelectElement} select
 * @param {(value: string) => unknown} onchoice
 */
export function onSettledChoice(select, onchoice) {
  let [isBrowsing, timer] = [false, 0];

  function take() {
    clearTimeout(timer);
    timer = 0;
    onchoice(select.value);
  }

  select.onkeydown = (event) => {
    if (event.key === "Enter" && timer) {
      event.preventDefault();
      take();
    }
    isBrowsing = !event.altKey && !["Enter", " ", "Tab"].includes(event.key);
  };
  select.onkeyup = select.onpointerdown = () => void (isBrowsing = false);
  select.onblur = () => void (timer && take());
  select.onchange = () => {
    clearTimeout(timer);
    if (isBrowsing) timer = window.setTimeout(take, PAUSE);
    else take();
  };
  return select;
}
