// The worker behind Material's search box: Lunr, told how players type.
importScripts("lunr.js");

const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3]; // Material's messages.
const WEIGHTS = { title: 4, aliases: 3, summary: 2, headings: 2, body: 1, kicker: 1, phrases: 1.5 };
const MOST_WORDS = 24;
const MOST_RESULTS = 8;
// Lunr's own list would drop "will", "all" and "off", which are terms here.
const FILLER = new Set(
  `a an the i im me my we our us you your he she it its they them their is are am was were be been do does did can could
  should would to of in on at for with and or if when what whats which who how that this there so as get gets got have has
  had need want about happen happens rule rules work works mean please pls just still any some someone guy`.split(/\s+/),
);

let slang, pages, index, known, runTogether, games;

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
  known = new Map(); // The words that a typo may be mended to, and how often each appears.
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
    // Outside the games, only headings teach spelling. Or "prone", which no rule has, would find the manual's "phone".
    const prose = page.game ? read : (text) => terms(words(text));
    const [title, summary, aliases] = [read(page.title), prose(page.summary), page.aliases.map(read)];
    const phrases = [title, summary, ...aliases].flatMap(pairs);
    const headings = page.sections.flatMap((section) => (section.heading = read(section.title)));
    const body = [page, ...page.sections].flatMap((part) => (part.words = prose(part.body)));
    page.heading = [...title, ...aliases.flat()];
    builder.add({ id, title, summary, aliases: aliases.flat(), headings, body, kicker: read(page.kicker), phrases });
  });
  index = builder.build();
  known.spellings = lunr.TokenSet.fromArray([...known.keys()].sort());
  games = [...new Set(docs.map(({ game }) => game))].filter(Boolean).map(withName).filter(({ name }) => name.length);
}

// The terms of a game's title that name it, since few other rules use them: "pulp", but not "dice".
function withName(game) {
  const isOwn = (term) => {
    const users = [...new Set([...weigh(term)].map(([id]) => pages[id]))].filter((page) => page.game);
    return users.filter((page) => page.game === game).length > users.length * 0.75;
  };
  return { game, name: terms(words(game)).filter(isOwn) };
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
  const ranked = rank(wanted, [...pairs(wanted), ...terms(joined)]).slice(0, MOST_RESULTS);
  const worthy = ranked.filter(({ score }) => score > ranked[0].score / 4);
  // These two serve the theme's `search.highlight` and `search.suggest`.
  const matched = Object.fromEntries(mended.filter((word) => !FILLER.has(word)).map((word) => [word, true]));
  const found = worthy.map((page) => {
    const { location, title, text } = bestPart(page, wanted);
    return { location, title, text, score: page.score, terms: matched };
  });
  return { found, suggest: mended.slice(-1) };
}

// The top of a page, or the first of its sections that has more of the terms.
function bestPart(page, wanted) {
  const worth = (part, term) => (part.heading.includes(term) ? 1.5 : Number(part.words.includes(term)));
  const fit = (part) => wanted.reduce((sum, term) => sum + worth(part, term), 0);
  return page.sections.reduce((best, section) => (fit(section) > fit(best) ? section : best), page);
}

function rank(wanted, phrases) {
  const named = games.filter(({ name }) => name.every((term) => wanted.includes(term)));
  const asked = new Set(wanted.filter((term) => !named.some(({ name }) => name.includes(term))));
  const hits = new Map();
  for (const term of new Set([...wanted, ...phrases])) {
    for (const [id, score] of weigh(term)) {
      const hit = hits.get(id) ?? hits.set(id, { ...pages[id], score: 0, has: new Set() }).get(id);
      hit.score += score * hit.boost;
      if (asked.has(term)) hit.has.add(term);
    }
  }
  // A rule needs one of the words asked for, and any other page most of them.
  const fitting = [...hits.values()].filter(({ game, has }) => !asked.size || has.size > (game ? 0 : asked.size / 2));
  // Naming a game leaves out all else, unless it has nothing that fits.
  const isNamed = (hit) => named.some(({ game }) => game === hit.game);
  return (fitting.some(isNamed) ? fitting.filter(isNamed) : fitting).sort((a, b) => b.score - a.score);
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

// Material takes a title as HTML, and MaterialX as text. MaterialX shows more than a title only for a match under
// the page, and so does Material where the address has an anchor.
function forMaterial(page) {
  const titled = { ...page, title: page.title.replaceAll("&", "&amp;").replaceAll("<", "&lt;") };
  return page.location.includes("#") ? [{ ...page, title: "" }, titled] : [titled];
}
const forMaterialX = (page) => [{ ...page, terms: {} }, { ...page, title: "" }];

onmessage = ({ data: { id, type, data } }) => {
  if (type === SETUP) postMessage({ id, type: READY, data: setUp(data) });
  if (type !== QUERY) return;
  const [text, shape] = typeof data === "string" ? [data, forMaterial] : [data.query, forMaterialX];
  const { found, suggest } = search(text);
  postMessage({ id, type: RESULT, data: { items: found.map(shape), suggest } });
};
