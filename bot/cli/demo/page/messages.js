
// An edited message neither jumps nor blinks while its new picture loads.
{
  const render = renderMessage;
  renderMessage = (root, ...rest) => {
    const last = root.querySelector(".outgoing-picture") ?? root.querySelector(".gallery-image[src]");
    const rendered = render(root, ...rest);
    const pictures = root.querySelectorAll(".gallery-image[width]");
    for (const picture of pictures) {
      picture.style.aspectRatio = `${picture.getAttribute("width")} / ${picture.getAttribute("height")}`;
    }
    if (last && pictures.length) {
      const [next] = pictures;
      Object.assign(last, { className: "outgoing-picture", alt: "" });
      next.after(last);
      next.addEventListener("load", () => next.nextSibling?.remove());
    }
    return rendered;
  };
}
