//! A crate's source and its catalogue must agree: each message has an entry and gives it the arguments that it takes,
//! no entry is left over, and every language has them all.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use enpitsu_core::words::{Catalogue, Language, Message, Phrase, Speaker};

/// The arguments that a fact's entry gets when the fact is said.
const SUPPLIED_TO_FACTS: [&str; 3] = ["subject", "subjects", "value"];

/// And those that the forms of an instance's entry get when a step is said, or a glance's.
const SUPPLIED_TO_STEPS: [&str; 7] = ["because", "result", "subject", "subjects", "value", "anchor", "remark"];
const STEP_FORMS: [&str; 4] = [".on =", ".off =", ".mixed =", ".broken ="];

/// One use of `msg!` or `phrase!`.
struct Mention<'a> {
    id: &'a str,
    /// `None` for a phrase, which gets its arguments later.
    args: Option<Vec<&'a str>>,
}

/// `folder` is that of the crate.
pub fn catalogue_matches_source(catalogue: &'static Catalogue, folder: &str) {
    let source = read_all(&Path::new(folder).join("src"));
    let pattern_ids = pattern_entries(&Path::new(folder).join("data/patterns"));
    let patterns = pattern_ids.iter().map(|id| Mention { id, args: None });
    let mentions: Vec<Mention> = mentions(&source).chain(patterns).collect();
    let english = catalogue.sources(Language::English).join("\n");
    for language in Language::ALL {
        // This parses every file, and panics on a fault of syntax or an id that occurs twice.
        assert_ne!(Speaker::of(language).say(&Message::from(Phrase::new("join-or", catalogue))), "join-or");
        let all = catalogue.sources(language).join("\n");
        let used = entries_used(&mentions, &entries(&all), &entries(&english), language);
        // The entries of a catalogue that others build on may be there for them alone.
        if catalogue.has_parent() {
            let own = read_all(&Path::new(folder).join("words").join(language.tag()));
            let unused: Vec<&str> = entries(&own).into_keys().filter(|&id| !used.contains(id)).collect();
            assert!(unused.is_empty(), "nothing says {unused:?} in `{language}`");
        }
    }
}

/// Checks the entries of one language against their mentions, and returns the ids of all that those lead to.
fn entries_used(mentions: &[Mention], entries: &Entries, english: &Entries, language: Language) -> BTreeSet<String> {
    let missing: BTreeSet<&str> =
        mentions.iter().map(|mention| mention.id).filter(|id| !entries.contains_key(id)).collect();
    assert!(missing.is_empty(), "the catalogue of `{language}` lacks {missing:?}");
    let mut used = BTreeSet::new();
    for Mention { id, args } in mentions {
        assert_eq!(forms(&entries[id]), forms(&english[id]), "the attributes of `{id}` in `{language}`");
        let is_fact = entries[id].contains(".not =");
        let is_step = STEP_FORMS.iter().any(|form| entries[id].contains(form));
        for entry in reached_from(id, entries) {
            used.insert(entry.to_string());
            for variable in entries[entry].split('$').skip(1).map(leading_name) {
                let is_given = args.as_ref().is_none_or(|args| args.contains(&variable))
                    || (is_fact && SUPPLIED_TO_FACTS.contains(&variable))
                    || (is_step && SUPPLIED_TO_STEPS.contains(&variable));
                assert!(is_given, "`{id}` is not given `{variable}` in `{language}`");
            }
        }
    }
    used
}

fn forms(entry: &str) -> BTreeSet<&str> {
    entry.lines().filter_map(|line| Some(leading_name(line.trim_start().strip_prefix('.')?))).collect()
}

/// The entry of each pattern is the name of its file and its id.
fn pattern_entries(folder: &Path) -> Vec<String> {
    let files = std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let ids = |path: std::path::PathBuf| {
        let (prefix, text) = (path.file_stem().unwrap().to_string_lossy(), read_all(&path));
        text.lines()
            .filter_map(|line| Some(format!("{prefix}-{}", leading_name(line.strip_prefix('[')?))))
            .collect::<Vec<_>>()
    };
    files.flat_map(ids).collect()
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
type Entries<'a> = BTreeMap<&'a str, String>;

fn entries(catalogue: &str) -> Entries<'_> {
    let (mut entries, mut id) = (BTreeMap::<&str, String>::new(), "");
    for line in catalogue.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
            id = leading_name(line);
        }
        *entries.entry(id).or_default() += &format!("{line}\n");
    }
    entries
}

/// An entry, and those that it refers to.
fn reached_from<'a>(id: &'a str, entries: &'a BTreeMap<&str, String>) -> Vec<&'a str> {
    let references = entries[id].split('{').skip(1).map(|rest| leading_name(rest.trim_start()));
    // One attribute may repeat another of the same entry.
    let references = references.filter(|&name| name != id && name.starts_with(|c: char| c.is_ascii_lowercase()));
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
