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
  toast.querySelector("button").textContent = reply.status === 422 ? "Close" : "Retry";
  toast.querySelector("button").onclick = () => {
    withdrawRetry();
    if (reply.status !== 422) retry();
  };
}

export function withdrawRetry() {
  toast.hidden = true;
}
