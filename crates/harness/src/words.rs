//! A crate's source and its catalogue must agree: each message has an entry and gives it the arguments that it takes,
//! and no entry is left over.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use enpitsu_core::words::{Catalogue, Message, Phrase, Speaker};

/// The arguments that a fact's entry gets when the fact is said.
const SUPPLIED_TO_FACTS: [&str; 3] = ["subject", "subjects", "value"];

/// One use of `msg!` or `phrase!`.
struct Mention<'a> {
    id: &'a str,
    /// `None` for a phrase, which gets its arguments later.
    args: Option<Vec<&'a str>>,
}

/// `folder` is that of the crate.
pub fn catalogue_matches_source(catalogue: &'static Catalogue, folder: &str) {
    // This parses every file, and panics on a fault of syntax or an id that occurs twice.
    assert_eq!(Speaker::default().say(&Message::from(Phrase::new("join-or", catalogue))), " or ");
    let all = catalogue.sources().join("\n");
    let entries = entries(&all);
    let source = read_all(&Path::new(folder).join("src"));
    let mut used = BTreeSet::new();
    for Mention { id, args } in mentions(&source) {
        assert!(entries.contains_key(id), "the catalogue lacks `{id}`");
        let is_fact = entries[id].contains(".not =");
        for entry in reached_from(id, &entries) {
            used.insert(entry);
            for variable in entries[entry].split('$').skip(1).map(leading_name) {
                let is_given = args.as_ref().is_none_or(|args| args.contains(&variable));
                assert!(
                    is_given || (is_fact && SUPPLIED_TO_FACTS.contains(&variable)),
                    "`{id}` is not given `{variable}`"
                );
            }
        }
    }
    // The entries of a catalogue that others build on may be there for them alone.
    if catalogue.has_parent() {
        let own = read_all(&Path::new(folder).join("words/en"));
        let unused: Vec<&str> = self::entries(&own).into_keys().filter(|id| !used.contains(id)).collect();
        assert!(unused.is_empty(), "nothing says {unused:?}");
    }
}

fn read_all(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(folder) => folder.map(|entry| read_all(&entry.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path).unwrap() + "\n",
    }
}

fn leading_name(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c)).next().unwrap_or_default()
}

/// The text of each entry, by its id.
fn entries(catalogue: &str) -> BTreeMap<&str, String> {
    let (mut entries, mut id) = (BTreeMap::<&str, String>::new(), "");
    for line in catalogue.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
            id = leading_name(line);
        }
        *entries.entry(id).or_default() += line;
    }
    entries
}

/// An entry, and those that it refers to.
fn reached_from<'a>(id: &'a str, entries: &'a BTreeMap<&str, String>) -> Vec<&'a str> {
    let references = entries[id].split('{').skip(1).map(|rest| leading_name(rest.trim_start()));
    let references = references.filter(|name| name.starts_with(|c: char| c.is_ascii_lowercase()));
    let follow = |name| {
        assert!(entries.contains_key(name), "`{id}` refers to `{name}`, which the catalogue lacks");
        reached_from(name, entries)
    };
    references.flat_map(follow).chain([id]).collect()
}

fn mentions(source: &str) -> impl Iterator<Item = Mention<'_>> {
    let is_code =
        |start: usize| !source[..start].rsplit('\n').next().is_some_and(|line| line.trim_start().starts_with("//"));
    let starts = source.match_indices("msg!(").chain(source.match_indices("phrase!("));
    starts.filter(move |&(start, _)| is_code(start)).filter_map(|(start, opening)| {
        let (id, rest) = source[start + opening.len()..].trim_start().strip_prefix('"')?.split_once('"')?;
        Some(Mention { id, args: (opening == "msg!(").then(|| argument_names(rest)) })
    })
}

/// The name after each comma, up to the bracket that closes the call.
fn argument_names(rest: &str) -> Vec<&str> {
    let (mut names, mut depth) = (Vec::new(), 0);
    for (index, c) in rest.char_indices() {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => names.push(leading_name(rest[index + 1..].trim_start())),
            _ => {}
        }
    }
    names
}

#[test]
fn the_shared_crates_match_their_catalogues() {
    for (catalogue, name) in [
        (&enpitsu_core::WORDS, "core"),
        (&enpitsu_rules::WORDS, "rules"),
        (&enpitsu_services::WORDS, "services"),
        (&enpitsu_formats::WORDS, "formats"),
    ] {
        catalogue_matches_source(catalogue, &format!("{}/../{name}", env!("CARGO_MANIFEST_DIR")));
    }
}
