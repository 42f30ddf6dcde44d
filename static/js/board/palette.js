// Brushes that only one dictionary has, such as Spanish's Ñ, come and go with it.
import { form, parts } from "../state/page.js";

export function followDictionary(dictionary) {
  for (const brush of parts(".brush[data-dictionary]")) {
    brush.hidden = brush.dataset.dictionary !== dictionary;
    if (brush.hidden && brush.control.checked) form.elements.brush[0].checked = true;
  }
}
