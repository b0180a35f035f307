//! puzz.link links: `name/[v:text/][flags/]width/height/data`, behind any host or none.

use std::collections::HashSet;

use enpitsu_core::prelude::*;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::{EXTRA_RULES, Format, Formats, Reading, Registry, penpa, pzpr, tatham};

/// Flags that the parts of a link read for themselves, mostly to tell which version of the code is used.
const CODE_FLAGS: &str = "cdep";
/// Signs of the link code as mail and chat programs escape them. The code's own `%` is followed by small letters only.
const ESCAPED_SIGNS: [(&str, &str); 6] =
    [("%2A", "*"), ("%2B", "+"), ("%2D", "-"), ("%2E", "."), ("%3A", ":"), ("%3D", "=")];
const ESCAPED_IN_TEXT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

/// One stretch of a link's data, in both directions.
pub trait LinkPart: Sync {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()>;
    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter);
}

/// A link being read. Where the data runs out, the rest of the board stays empty, as on puzz.link.
pub struct Cursor<'a> {
    /// The genre's name as the link has it, without `_edit` or `_play`.
    pub name: &'a str,
    pub flags: &'a str,
    /// The link is to the old applet site, whose formats differ for some genres.
    pub applet: bool,
    data: &'a str,
    at: usize,
    line: usize,
    /// The column of the data's first character.
    column: usize,
    cut_short: bool,
}

impl<'a> Cursor<'a> {
    /// The next character, where the format needs one.
    pub fn pull(&mut self) -> Option<char> {
        let next = self.peek();
        self.at += next.map_or(0, char::len_utf8);
        self.cut_short |= next.is_none();
        next
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    /// What is left. An optional last part reads nothing if this is empty.
    pub fn rest(&self) -> &'a str {
        &self.data[self.at..]
    }

    /// An error at the character that was read last.
    pub fn unexpected(&self, expected: impl Into<Arg>) -> Error {
        let found = self.data[..self.at].chars().next_back().map_or(String::new(), String::from);
        let column = self.column + self.data[..self.at].chars().count().saturating_sub(1);
        Error::at(self.line, column, msg!("expected-in-link", expected, found = quote(&found)))
    }

    /// The next character as a digit, or `None` at the end of the data.
    pub fn digit(&mut self, radix: u32) -> Result<Option<u32>> {
        let next = self.pull();
        next.map(|c| c.to_digit(radix).ok_or_else(|| self.unexpected(msg!("a-digit", radix)))).transpose()
    }

    /// A number of `count` digits, which must all be there.
    pub fn digits(&mut self, count: usize, radix: u32) -> Result<u32> {
        (0..count).try_fold(0, |value, _| match self.digit(radix)? {
            Some(digit) => Ok(value * radix + digit),
            None => Err(Error::at(self.line, self.column + self.at, msg!("link-ends-in-number"))),
        })
    }

    /// A number in decimal digits that is below `limit`. No digit at all is 0, as on puzz.link.
    pub fn decimal(&mut self, limit: usize, what: Message) -> Result<usize> {
        let mut value = 0;
        while let Some(digit) = self.peek().and_then(|next| next.to_digit(10)) {
            self.pull();
            value = 10 * value + digit as usize;
            if value >= limit {
                return Err(self.unexpected(msg!("a-number-below", what, limit)));
            }
        }
        Ok(value)
    }

    /// The standard number or `?` that starts with `first`, which has been read. `None` if none does.
    pub fn standard(&mut self, first: char) -> Result<Option<Clue>> {
        let (count, base) = match first {
            '.' => return Ok(Some(Clue::Unknown)),
            '0'..='9' | 'a'..='f' => return Ok(first.to_digit(16).map(Clue::Number)),
            '-' => (2, 0),
            '+' => (3, 0),
            '=' => (3, 4096),
            '@' | '%' => (3, 8192),
            '*' => (4, 12_240),
            '$' => (5, 77_776),
            _ => return Ok(None),
        };
        Ok(Some(Clue::Number(base + self.digits(count, 16)?)))
    }

    /// Reads entries until `count` places are passed. `entry` gets the place's index and the first character, and
    /// returns how many places the entry covers. A character from `skips` passes one place, the next two, and so on.
    pub fn runs(
        &mut self,
        count: usize,
        skips: std::ops::RangeInclusive<char>,
        mut entry: impl FnMut(&mut Self, usize, char) -> Result<usize>,
    ) -> Result<()> {
        let mut index = 0;
        while index < count {
            let Some(first) = self.pull() else { break };
            index += if skips.contains(&first) {
                first as usize - *skips.start() as usize + 1
            } else {
                entry(self, index, first)?
            };
        }
        Ok(())
    }

    /// `count` values below `base`, packed `per_digit` to a character, first value highest.
    pub fn packed(&mut self, count: usize, base: u32, per_digit: u32) -> Result<Vec<u32>> {
        let mut values = Vec::with_capacity(count + 4);
        while values.len() < count {
            let (mut digit, start) = (self.digit(base.pow(per_digit))?.unwrap_or(0), values.len());
            for _ in 0..per_digit {
                values.push(digit % base);
                digit /= base;
            }
            values[start..].reverse();
        }
        values.truncate(count);
        Ok(values)
    }
}

pub struct LinkWriter {
    pub name: &'static str,
    pub flags: String,
    pub data: String,
}

impl LinkWriter {
    pub fn digit(&mut self, value: u32) {
        self.data.extend(char::from_digit(value, 36));
    }

    /// The code of a standard number or `?`.
    pub fn standard(clue: Clue) -> Option<String> {
        Some(match clue {
            Clue::Unknown => ".".into(),
            Clue::Number(n @ 0..16) => format!("{n:x}"),
            Clue::Number(n @ 16..256) => format!("-{n:x}"),
            Clue::Number(n @ 256..4096) => format!("+{n:x}"),
            Clue::Number(n @ 4096..8192) => format!("={:03x}", n - 4096),
            Clue::Number(n @ 8192..12_240) => format!("@{:03x}", n - 8192),
            Clue::Number(n @ 12_240..77_776) => format!("*{:04x}", n - 12_240),
            Clue::Number(n) => format!("${:05x}", n - 77_776),
            _ => return None,
        })
    }

    /// The inverse of [`Cursor::runs`]. `entry` gives a place's code and how many places that covers.
    pub fn runs(
        &mut self,
        count: usize,
        skips: std::ops::RangeInclusive<char>,
        mut entry: impl FnMut(usize) -> Option<(String, usize)>,
    ) {
        let (mut index, mut gap) = (0, 0);
        while index < count {
            let code = entry(index);
            gap += usize::from(code.is_none());
            index += code.as_ref().map_or(1, |&(_, covered)| covered);
            if gap > 0 && (code.is_some() || index >= count || gap == skips.clone().count()) {
                self.data.extend(skips.clone().nth(std::mem::take(&mut gap) - 1));
            }
            self.data.extend(code.map(|(text, _)| text));
        }
    }

    /// The inverse of [`Cursor::packed`].
    pub fn packed(&mut self, values: impl IntoIterator<Item = u32>, base: u32, per_digit: u32) {
        for chunk in values.into_iter().collect::<Vec<_>>().chunks(per_digit as usize) {
            self.digit(
                chunk.iter().fold(0, |digit, value| digit * base + value) * base.pow(per_digit - chunk.len() as u32),
            );
        }
    }
}

/// The words of a line, without the quotes, brackets and separators of prose, tables and Markdown.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_wrapping = |c: char| "\"'`()[]「」“”,;。、".contains(c);
    let stretches = line.split(|c: char| c.is_whitespace() || "<>|".contains(c)).flat_map(|part| part.split("]("));
    stretches.flat_map(move |stretch| {
        // A file in a link has commas in its clues, and quotes and brackets in its metadata.
        // So has a game id, from its colon on.
        let file = stretch.find("pzprv3").or_else(|| tatham::description_start(stretch)).unwrap_or(stretch.len());
        let start = stretch[..file].trim_end_matches(|c| !is_wrapping(c)).len();
        let last = stretch[start..].trim_end_matches(is_wrapping);
        stretch[..start].split(is_wrapping).chain([last]).map(|word| word.trim_end_matches('!'))
    })
}

/// The links to puzzles on a line, each once. Failing that, an address that may have been meant as one.
pub(crate) fn find<'a>(known: Registry, line: &'a str) -> Vec<&'a str> {
    if is_plain(line) {
        return vec![line.trim_end()];
    } else if !line.bytes().any(|byte| b"/:?#".contains(&byte)) && !line.contains("www.") {
        return Vec::new();
    }
    let bare = |word: &&str| {
        let fields: Vec<&str> = word.splitn(4, '/').collect();
        let named =
            |name: &str| name.starts_with(|c: char| c.is_ascii_alphabetic()) && name.len() > 2 && !name.contains('.');
        let is_genre = |name: &str| known.find(base_name(name)).is_some();
        fields.len() >= 3
            && named(fields[0])
            && (is_genre(fields[0]) || fields[1..3].iter().all(|f| f.parse::<u32>().is_ok()))
    };
    let hosted = |word: &&str| {
        word.split_once('?')
            .is_some_and(|(host, query)| host.contains('/') && host.contains(['.', ':']) && !query.is_empty())
    };
    let has_board = |word: &&str| hosted(word) && query(word).contains('/');
    let is_foreign = |word: &str| penpa::Address::parse(word).is_some() || tatham::Id::parse(word).is_some();
    // Beside a whole address, words such as `Sudoku/Kakuro/Akari` are prose, so a bare link must show its size.
    let is_addressed = words(line).any(|word| has_board(&word));
    let sized = |word: &str| !is_addressed || word.split('/').filter(|field| field.parse::<u32>().is_ok()).count() > 1;
    let mut seen = HashSet::new();
    let mut links: Vec<&str> = words(line)
        .map(|word| word.trim_start_matches('?'))
        .filter(|word| match is_foreign(word) {
            true => seen.insert(word.to_string()),
            false => (has_board(word) || (bare(word) && sized(word))) && seen.insert(query(word)),
        })
        .collect();
    if links.is_empty() {
        let is_short = |word: &str| word.split_once('/').is_some_and(|(host, _)| penpa::is_shortened(host));
        let is_alone =
            |word: &&str| *word == line.trim() && (word.contains("://") || word.starts_with("www.") || is_short(word));
        links.extend(words(line).find(|word| hosted(word) || is_alone(word)));
    }
    links
}

/// Whether a text is one address of puzz.link or a mirror, with nothing around it and nothing escaped. Most are, and need not
/// be searched for links or tried as any other format.
pub(crate) fn is_plain(text: &str) -> bool {
    let Some((page, query)) = text.trim_end().split_once('?') else { return false };
    let is_code = |part: &str, signs: &[u8]| part.bytes().all(|c| c.is_ascii_alphanumeric() || signs.contains(&c));
    let is_page = page.starts_with("http") && (page.ends_with("/p") || page.ends_with("/p.html"));
    is_page && is_code(page, b":/.") && is_code(query, b"/.-+_") && query.contains('/') && !query.contains("pzprv3")
}

pub(crate) fn is_link(known: Registry, line: &str) -> bool {
    let header = line.split_once(": ").is_some_and(|(key, _)| ["source", "title", "author"].contains(&key.trim()));
    !header && !line.trim_start().starts_with("//") && !find(known, line).is_empty()
}

fn base_name(name: &str) -> &str {
    name.strip_suffix("_edit").or(name.strip_suffix("_play")).unwrap_or(name)
}

/// The query without tracking parameters, decoded if a site has encoded it.
fn query(link: &str) -> String {
    let query = link.split_once('?').map_or(link, |(_, after)| after);
    let query = query.split(['#', '?']).next().unwrap_or(query);
    let encoded = |text: &str| text.contains("%2F") || text.contains("%2f");
    let main = query.split('&').find(|part| part.contains('/') || encoded(part)).unwrap_or(query);
    // `%` is also a digit of the link code, so a link whose slashes are plain is decoded only if it is a file.
    let decode = !main.contains('/') || main.contains("pzprv3");
    let main = match decode {
        true => percent_decode_str(main).decode_utf8_lossy().into_owned(),
        false if !main.contains('%') => main.to_string(),
        false => ESCAPED_SIGNS.iter().fold(main.to_string(), |text, (escaped, sign)| text.replace(escaped, sign)),
    };
    main.strip_suffix('=').unwrap_or(&main).to_string()
}

/// What stands between two slashes.
#[derive(Clone, Copy)]
struct Field<'a> {
    text: &'a str,
    column: usize,
}

/// `told` is the genre of a link that may not name its own.
pub(crate) fn read(known: Registry, line: &str, line_number: usize, told: Option<Genre>) -> Result<Reading> {
    let link = match find(known, line)[..] {
        [_, second, ..] => {
            let column = line[..line.rfind(second).unwrap_or(0)].chars().count() + 1;
            return Err(Error::at(line_number, column, msg!("second-link")));
        }
        [link] => link,
        [] => line,
    };
    if let Some(address) = penpa::Address::parse(link) {
        return penpa::read(known, &address, line_number, told);
    }
    if let Some(id) = tatham::Id::parse(link) {
        return id.read(known, told);
    }
    read_query(known, line, link, line_number)
}

/// Reads a link of puzz.link that has been found on a line.
pub(crate) fn read_query(known: Registry, line: &str, link: &str, line_number: usize) -> Result<Reading> {
    let applet_name = link.split_once("indi.s58.xrea.com/").and_then(|(_, path)| path.split('/').next());
    let query = query(link);
    if pzpr::is_file(&query) {
        return pzpr::read(known, &query);
    }
    let start = if line.starts_with(link) { 0 } else { line.find(link).unwrap_or(0) }
        + link.find('?').map_or(0, |mark| mark + 1);
    let column = |rest: &str| line[..start].chars().count() + query[..query.len() - rest.len()].chars().count() + 1;
    let mut rest = query.as_str();
    let mut field = || {
        let (at, (field, after)) = (column(rest), rest.split_once('/').unwrap_or((rest, "")));
        rest = after;
        Field { text: field, column: at }
    };
    let Field { text: name, column: name_column } =
        applet_name.map_or_else(&mut field, |text| Field { text, column: 1 });
    let name = base_name(name);
    let genre = known.parse(name).map_err(|error| match other_site(link, name) {
        Some(site) if penpa::is_shortened(site) => Error::syntax(msg!("link-is-shortened", site = quote(site))),
        Some(site) => Error::syntax(msg!("link-of-other-site", site = quote(site))),
        None => error.placed(line_number, name_column),
    })?;
    let Some(codec) = Formats::pzpr(genre) else {
        return Err(Error::at(line_number, name_column, msg!("no-link-format", genre = genre.name)));
    };
    let (mut next, mut warnings) = (field(), Vec::new());
    let extra_rules =
        next.text.strip_prefix("v:").map(|text| percent_decode_str(text).decode_utf8_lossy().into_owned());
    if extra_rules.is_some() {
        warnings.push(msg!("extra-rules", form = "link"));
        next = field();
    }
    let flags = if next.text.len() <= 2 && next.text.bytes().all(|byte| byte.is_ascii_lowercase()) {
        std::mem::replace(&mut next, field()).text
    } else {
        ""
    };
    let side = |Field { text, column }, side: &'static str| {
        let message =
            || msg!("link-lacks-side", side, found = if text.is_empty() { msg!("nothing") } else { quote(text) });
        text.parse::<usize>().map_err(|_| Error::at(line_number, column, message()))
    };
    let size = Size::new(side(next, "width")?, side(field(), "height")?)
        .map_err(|error| error.placed(line_number, next.column))?;

    let mut puzzle = Puzzle::blank(genre, size);
    puzzle.meta.extend(extra_rules.map(|text| (EXTRA_RULES.into(), text)));
    for flag in flags.chars() {
        if genre.spec().variants.iter().any(|variant| variant.flag == flag) {
            puzzle.add_variant(flag);
        } else if !CODE_FLAGS.contains(flag) {
            let name = genre.name;
            warnings.push(msg!("link-flag-unknown", flag, name));
        }
    }
    let (data, column) = (rest.trim_end_matches('/'), column(rest));
    let mut cursor =
        Cursor { name, flags, applet: applet_name.is_some(), data, at: 0, line: line_number, column, cut_short: false };
    codec.link.iter().try_for_each(|part| part.read(&mut cursor, &mut puzzle))?;
    if cursor.cut_short && !data.is_empty() {
        warnings.push(msg!("link-cut-short"));
    }
    if !cursor.rest().is_empty() {
        warnings.push(msg!("link-runs-on", rest = quote(cursor.rest())));
    }
    Ok(Reading { warnings, ..Reading::new(puzzle, Format::Link) })
}

/// The host of an address that is not built like a link of puzz.link, given what stands in place of the genre.
fn other_site<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    let host = link.split_once("://").map_or(link, |(_, after)| after).split(['/', '?']).next()?;
    let is_own = ["puzz.link", "pzv.jp"].iter().any(|own| host.ends_with(own));
    let has_shape = link.contains('?') && !name.contains(['=', ':']) && query(link).contains('/');
    (host.contains('.') && !is_own && !has_shape).then_some(host)
}

pub(crate) fn write(puzzle: &Puzzle) -> Option<String> {
    let codec = Formats::pzpr(puzzle.genre)?;
    let in_force = puzzle.variants_in_force().map(|variant| variant.flag).filter(|&flag| Variant::is_in_links(flag));
    let mut link = LinkWriter { name: codec.names[0], flags: in_force.collect(), data: String::new() };
    codec.link.iter().for_each(|part| part.write(puzzle, &mut link));
    let LinkWriter { name, flags, data } = link;
    let slash = if flags.is_empty() { "" } else { "/" };
    // Chat programs drop a full stop at the end of a link.
    let guard = if data.ends_with(|c: char| !c.is_ascii_alphanumeric()) { "/" } else { "" };
    let mark = |text| format!("v:{}/", utf8_percent_encode(text, ESCAPED_IN_TEXT));
    let mark = puzzle.header(EXTRA_RULES).map_or(String::new(), mark);
    Some(format!(
        "https://puzz.link/p?{name}/{mark}{flags}{slash}{}/{}/{data}{guard}",
        puzzle.size.cols, puzzle.size.rows
    ))
}
