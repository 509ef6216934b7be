// Writes an owner's choices into the line that adds the launcher to their website.

const escaped = (text) => text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function launcherLine(choices) {
  const line = document.getElementById(choices.dataset.launcher);
  choices.hidden = false;
  choices.addEventListener("input", ({ target }) => {
    const attribute = target.id.replace("launcher-", "data-");
    const value = escaped(target.value.trim() || target.defaultValue);
    line.value = line.value.replace(new RegExp(`${attribute}="[^"]*"`), () => `${attribute}="${value}"`);
  });
}
