//! Which genre a link is of: by the user's word, else by its title or its tag, and else the user must choose.

use enpitsu_core::prelude::*;
use enpitsu_core::words::Language;

use super::reading::{Contents, Interpretation, interpret};
use super::signs::Sign;
use super::writing::{NO_CONFLICTS, OUR_TAG};
use super::{Address, Penpa, texts};
use crate::fitting::ambiguous;
use crate::{Format, Reading, Registry, link};

/// Tags that say nothing of the rules.
const IDLE_TAGS: [&str; 5] = [OUR_TAG, NO_CONFLICTS, "puzzlink", "alphabet", "non-alphanumeric"];
/// A genre is looked for in so many words at the start of a title, and its name has up to so many.
const TITLE_WORDS: usize = 12;
const NAME_WORDS: usize = 3;
/// The most places that one warning names, and the most warnings about marks. The rest are counted.
const NAMED_PLACES: usize = 20;
const NAMED_KINDS: usize = 20;

type Variation = (Genre, Option<&'static Variant>);

pub(crate) fn read(known: Registry, address: &Address, line_number: usize, told: Option<Genre>) -> Result<Reading> {
    if let Some(inner) = address.inner_link() {
        return link::read(known, inner, line_number, told);
    }
    let contents = Contents::parse(&address.unpack()?, address.is_for_editing)?;
    let is_ours = contents.tags.iter().any(|tag| tag == OUR_TAG);
    let titled = by_title(known, &contents.title).filter(|_| !is_ours);
    let tagged = contents.tags.iter().find_map(|tag| by_tag(known, tag));
    let Some(genre) = told.or(titled.map(|(genre, _)| genre)).or(tagged) else { return Err(unnamed(known, &contents)) };
    if !genre.is_set_on_board() {
        return Err(Error::request(msg!("penpa-needs-board", genre = genre.name)));
    }
    let variant = titled.filter(|&(own, _)| own == genre).and_then(|(_, variant)| variant);
    let mut words = "";
    let Interpretation { mut puzzle, answer, unused } = interpret(&contents, genre, |puzzle| {
        variant.into_iter().for_each(|variant| puzzle.add_variant(variant.flag));
        texts::apply_headers(&contents.rules, puzzle).map(|rest| words = rest)
    })?;

    let mut warnings = unused_warnings(&puzzle, unused);
    warnings.extend(
        tagged
            .filter(|&own| told.is_none() && own != genre)
            .map(|own| msg!("penpa-tag-differs", genre = genre.name, tagged = own.name)),
    );
    let is_strange = |tag: &&String| !IDLE_TAGS.contains(&tag.as_str()) && by_tag(known, tag).is_none();
    warnings.extend(
        contents
            .tags
            .iter()
            .filter(is_strange)
            .take(NAMED_KINDS)
            .map(|tag| msg!("penpa-tag-unknown", tag = quote(tag), genre = genre.name)),
    );
    if titled.is_some() && variant.is_none() && contents.title.contains('(') {
        warnings.push(msg!("penpa-title-qualifies", title = quote(&contents.title), genre = genre.name));
    }
    warnings.extend(contents.is_turned.then(|| msg!("penpa-turned")));

    let is_just_the_genre =
        is_ours && Language::ALL.into_iter().any(|language| genre.name_in(language) == contents.title);
    let title = if is_just_the_genre { "" } else { &contents.title };
    let rules = texts::setters_words(words, &puzzle);
    for (key, text) in [("title", title), ("author", &contents.author), ("source", &contents.source), ("rules", &rules)]
    {
        puzzle.set_header(key, &text.replace(['\n', '\r'], " "));
    }
    Ok(Reading { puzzle, answer, warnings, format: Format::Penpa })
}

/// The longest run of its words that names a genre or a variation, as in `Killer Sudoku 12` and `Nanro (Signpost)`.
fn by_title(known: Registry, title: &str) -> Option<Variation> {
    let words: Vec<&str> =
        title.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).take(TITLE_WORDS).collect();
    let mut runs = (1..=NAME_WORDS).rev().flat_map(|length| words.windows(length));
    runs.find_map(|run| known.find_variation(&run.join(" ")).filter(|(genre, _)| genre.is_set_on_board()))
}

fn by_tag(known: Registry, tag: &str) -> Option<Genre> {
    let own = known.genres().find(|&genre| Penpa::of(genre).tags.contains(&tag));
    own.or_else(|| known.find(tag)).filter(|genre| genre.is_set_on_board())
}

/// The error for a link that names no genre. A genre fits if it has a use for every mark, or for more than any other has.
fn unnamed(known: Registry, contents: &Contents) -> Error {
    let fit = |genre: Genre| {
        let Interpretation { puzzle, unused, .. } = interpret(contents, genre, |_| Ok(())).ok()?;
        let lacks_rooms = genre.walls == Walls::Rooms && puzzle.walls.entries().next().is_none();
        let is_blank = puzzle.all_clues().next().is_none() && puzzle.walls.entries().next().is_none();
        (puzzle.ensure_valid().is_ok() && !lacks_rooms && !is_blank).then_some((puzzle, unused.len()))
    };
    let fits: Vec<(Puzzle, usize)> = known.genres().filter(|genre| genre.is_set_on_board()).filter_map(fit).collect();
    let least = fits.iter().map(|&(_, unused)| unused).min();
    ambiguous(
        fits.into_iter().filter(|&(_, unused)| Some(unused) == least).map(|(puzzle, _)| puzzle).collect(),
        "penpa",
    )
}

/// One for each kind of mark, with its places.
fn unused_warnings(puzzle: &Puzzle, unused: Vec<((i32, i32), Sign)>) -> Vec<Message> {
    let (mut kinds, mut others): (Vec<(Message, Vec<Place>)>, usize) = (Vec::new(), 0);
    for ((y, x), sign) in unused {
        let (name, place) = (sign.name(), Place::at(y, x));
        match kinds.iter().position(|(own, _)| *own == name) {
            Some(kind) if kinds[kind].1.last() == Some(&place) => {}
            Some(kind) => kinds[kind].1.push(place),
            None if kinds.len() < NAMED_KINDS => kinds.push((name, vec![place])),
            None => others += 1,
        }
    }
    let warning = |(what, places): (Message, Vec<Place>)| {
        let named = list(places.iter().take(NAMED_PLACES).map(|place| place.name(puzzle.size)));
        msg!("penpa-unused", what, named, more = places.len().saturating_sub(NAMED_PLACES), genre = puzzle.genre.name)
    };
    kinds.into_iter().map(warning).chain((others > 0).then(|| msg!("penpa-more-unused", count = others))).collect()
}
