import MiniSearch from "minisearch";

const HAN = /\p{Script=Han}/u;
const runs = (text) => text.normalize("NFKC").toLowerCase().match(/\p{Script=Han}+|[\p{Script=Latin}\p{Script=Greek}\d]+/gu) ?? [];
const pairs = (run) => [...run.slice(1)].map((second, i) => run[i] + second);

// Chinese has no spaces. Matching each pair of neighbouring characters needs no dictionary.
const indexWords = (text) => runs(text).flatMap((run) => (HAN.test(run) ? [...run, ...pairs(run)] : run));
const queryWords = (text) => runs(text).flatMap((run) => (HAN.test(run) && run.length > 1 ? pairs(run) : run));

// The text around the first match, as [before, match, after].
function excerpt(text, candidates) {
  const lower = text.toLowerCase();
  const match = candidates.find((candidate) => lower.includes(candidate)) ?? "";
  const at = lower.indexOf(match);
  const reach = HAN.test(text) ? 20 : 45;
  const end = at + match.length;
  const before = at > reach ? `…${text.slice(at - reach, at).replace(/^\w* /, "")}` : text.slice(0, at);
  const after = text.slice(end, end + 2 * reach) + (text.length > end + 2 * reach ? "…" : "");
  return [before, text.slice(at, end), after];
}

export function searcher(sections) {
  const index = new MiniSearch({ fields: ["terms", "title", "text"], tokenize: indexWords });
  index.addAll(sections.map((section, id) => ({ ...section, id })));
  const bare = (text) => runs(text).join("");
  return (query) => {
    const options = {
      tokenize: queryWords,
      combineWith: "AND",
      prefix: true,
      boost: { terms: 4, title: 2 },
      // The section that teaches a glossary term comes first.
      boostDocument: (id) => (sections[id].terms.some((term) => bare(term) === bare(query)) ? 100 : 1),
    };
    let hits = index.search(query, options);
    if (!hits.length) hits = index.search(query, { ...options, fuzzy: (word) => word.length > 4 && 0.2 });
    // A whole question has words that no section does.
    if (!hits.length) hits = index.search(query, { ...options, combineWith: "OR", prefix: (word) => word.length > 3 });
    return hits.slice(0, 12).map(({ id, terms }) => ({
      ...sections[id],
      excerpt: excerpt(sections[id].text, [query.toLowerCase(), ...terms]),
    }));
  };
}
