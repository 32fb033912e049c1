// The worker behind Material's search box: Lunr, told how players type.
importScripts("lunr.js");

const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3]; // Material's messages.
const WEIGHTS = { title: 4, aliases: 3, summary: 2, body: 1, game: 1, phrases: 1.5 };
const MOST_WORDS = 24;
const MOST_RESULTS = 8;
// Lunr's own list would drop "will", "all" and "off", which are terms here.
const FILLER = new Set(
  `a an the i im me my we our us you your he she it its they them their is are am was were be been do does did can could
  should would to of in on at for with and or if when what whats which who how that this there so as get gets got have has
  had need want about happen happens rule rules work works mean please pls just still any some someone guy`.split(/\s+/),
);

let slang, pages, index, known, runTogether;

const stem = (word) => lunr.stemmer(new lunr.Token(word)).toString();

function words(text) {
  const plain = text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f'’`]/g, "");
  const found = plain.match(/\d*d\d+|\d+(?:\.\d+)?|\p{L}+\d*/gu) ?? [];
  return found.flatMap((word) => (slang.get(word) ?? word).split(" "));
}

const terms = (list) => list.filter((word) => !FILLER.has(word)).map(stem);
const pairs = (list) => list.slice(1).map((term, n) => `${list[n]}_${term}`);

function setUp({ config, docs }) {
  slang = new Map(Object.entries(config.slang));
  pages = docs;
  known = new Map(); // Every word on the site, and how often it appears.
  runTogether = new Map(); // Titles and other names, typed with no spaces.
  const read = (text) => {
    const list = words(text);
    if (list.length < 6) runTogether.set(list.join(""), list);
    for (const word of list) known.set(word, (known.get(word) ?? 0) + 1);
    return terms(list);
  };
  const builder = new lunr.Builder();
  builder.b(0.4);
  for (const name of Object.keys(WEIGHTS)) builder.field(name);
  docs.forEach((page, id) => {
    const [title, summary, aliases] = [read(page.title), read(page.summary), page.aliases.map(read)];
    const phrases = [title, summary, ...aliases].flatMap(pairs);
    builder.add({ id, title, summary, aliases: aliases.flat(), body: read(page.body), game: read(page.game), phrases });
  });
  index = builder.build();
  known.spellings = lunr.TokenSet.fromArray([...known.keys()].sort());
}

const indexed = (word) => FILLER.has(word) || stem(word) in index.invertedIndex;
const commonest = (list) => list.sort((a, b) => known.get(b) - known.get(a)).slice(0, 1);

// A word that is on no page may be unfinished, mistyped, or two words joined.
function mend(word, isLast) {
  if (indexed(word) || word.length < 3 || word.length > 30 || /\d/.test(word)) return [word];
  const near = (edits) => known.spellings.intersect(lunr.TokenSet.fromFuzzyString(word, edits)).toArray();
  const startsAlike = (list) => list.filter((other) => other[0] === word[0]);
  const halves = [...word].map((_, n) => words(`${word.slice(0, n)} ${word.slice(n)}`));
  const guesses = [
    () => runTogether.get(word) ?? [],
    () => (isLast ? commonest([...known.keys()].filter((other) => other.startsWith(word))) : []),
    () => (indexed(`${word}g`) && word.endsWith("in") ? [`${word}g`] : []),
    () => (word.length > 3 ? commonest(startsAlike(near(1))) : []),
    () => halves.find((two) => two.length > 1 && two.every((half) => half.length > 1 && indexed(half))) ?? [],
    () => (word.length > 6 ? commonest(startsAlike(near(2))) : []),
  ];
  for (const guess of guesses) if (guess().length) return guess();
  return [word];
}

function search(text) {
  const typed = words(text).slice(0, MOST_WORDS);
  const mended = typed.flatMap((word, n) => mend(word, n === typed.length - 1));
  // The site may write as one word what was typed as two.
  const joined = typed.slice(1).map((word, n) => typed[n] + word).filter((word) => known.has(word));
  const wanted = terms(mended);
  const scores = new Map();
  for (const term of new Set([...wanted, ...pairs(wanted), ...terms(joined)])) {
    for (const [id, score] of weigh(term)) scores.set(id, (scores.get(id) ?? 0) + score * pages[id].boost);
  }
  const ranked = [...scores].sort((a, b) => b[1] - a[1]).slice(0, MOST_RESULTS);
  const worthy = ranked.filter(([, score]) => score > ranked[0][1] / 4);
  // These two serve the theme's `search.highlight` and `search.suggest`.
  const matched = Object.fromEntries(mended.filter((word) => !FILLER.has(word)).map((word) => [word, true]));
  return { found: worthy.map(([id, score]) => ({ ...pages[id], score, terms: matched })), suggest: mended.slice(-1) };
}

// Lunr's BM25 weight for the term in each field of each page, added up by our weights.
function* weigh(term) {
  const posting = Object.hasOwn(index.invertedIndex, term) ? index.invertedIndex[term] : {};
  for (const [field, weight] of Object.entries(WEIGHTS)) {
    for (const id of Object.keys(posting[field] ?? {})) {
      const vector = index.fieldVectors[`${field}/${id}`];
      yield [id, weight * vector.elements[vector.positionForIndex(posting._index) + 1]];
    }
  }
}

// Material takes a title as HTML. MaterialX takes it as text, and shows more only for a match under the page.
const forMaterial = (page) => [{ ...page, title: page.title.replaceAll("&", "&amp;").replaceAll("<", "&lt;") }];
const forMaterialX = (page) => [{ ...page, terms: {} }, { ...page, title: "" }];

onmessage = ({ data: { id, type, data } }) => {
  if (type === SETUP) postMessage({ id, type: READY, data: setUp(data) });
  if (type !== QUERY) return;
  const [text, shape] = typeof data === "string" ? [data, forMaterial] : [data.query, forMaterialX];
  const { found, suggest } = search(text);
  postMessage({ id, type: RESULT, data: { items: found.map(shape), suggest } });
};
