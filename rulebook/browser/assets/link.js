// A question in the page's address: #rule=GAME/RULE&INPUT=11&seed=7&ruling=key=value
// It is in the fragment, so a pasted thread never reaches the server.
const HOW = ["dice", "seed", "odds"];

export function toLink({ rule, inputs, rulings, ...how }) {
  const params = new URLSearchParams({ rule, ...inputs, ...how });
  for (const [key, value] of Object.entries(rulings)) params.append("ruling", `${key}=${value}`);
  return `#${params.toString().replace("%2F", "/")}`;
}

export function fromLink(hash) {
  const question = { inputs: {}, rulings: {} };
  for (const [name, value] of new URLSearchParams(hash.slice(1))) {
    const [key, ...chosen] = value.split("=");
    if (name === "ruling") question.rulings[key] = chosen.join("=");
    else if (name === "rule" || HOW.includes(name)) question[name] = value;
    else question.inputs[name] = value;
  }
  return question;
}

export function setAddress(link) {
  try {
    history.replaceState(history.state, "", link);
  } catch {
    // Safari refuses after a burst of changes. The answer must still show, and its Link button is right.
  }
}
