// Goes to another page by a form, since the fields may be too long for an address.

export function postTo(address, fields, target = "_self") {
  const form = Object.assign(document.createElement("form"), {
    action: address,
    method: "post",
    enctype: "multipart/form-data",
    target,
  });
  for (const [name, value] of Object.entries(fields)) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.append(form);
  form.submit();
  form.remove();
}
