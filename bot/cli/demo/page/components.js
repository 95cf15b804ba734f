
// A button carries its custom id, so that whatever drives the page can tell what it does.
{
  const render = renderButton;
  renderButton = (component, ...rest) => {
    const button = render(component, ...rest);
    if (component.custom_id) button.dataset.customId = component.custom_id;
    return button;
  };
}
