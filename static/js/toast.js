// Saying that a request failed, with a way to try it again.
const toast = document.getElementById("toast");

function explain({ status, responseText }) {
  if (!status) return "The server cannot be reached. Your input is safe; check your connection.";
  try {
    return JSON.parse(responseText).error.message;
  } catch {
    return `The server could not answer (error ${status}).`;
  }
}

export function offerRetry(reply, retry) {
  toast.hidden = false;
  document.getElementById("toast-message").textContent = explain(reply);
  toast.querySelector("button").onclick = () => {
    withdrawRetry();
    retry();
  };
}

export function withdrawRetry() {
  toast.hidden = true;
}
