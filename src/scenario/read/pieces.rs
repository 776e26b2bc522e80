//! Rule 1: cuts a text into pieces, the units in which the rest of the reader works.
//!
//! A line that has only data (numbers, skills and directions) is one piece. A line that also has
//! words is cut at spelled-out line breaks, quotes, colons and the like. The data of a piece are
//! the data tokens at its start, and everything from its first other token on is its words.
//!
//! For example, `Case 2: 3 1LR fails here` is two pieces. The first has no data and the words
//! `Case 2`. The second has the data `3 1LR` and the words `fails here`. In the examples, `⏎`
//! stands for a line end.

use std::cell::Cell;

use super::lines::{
    call_before_string, cut_mark, line_break, split, split_comment, without_margin,
};
use super::token::{Token, Tokens};
use crate::scenario::problem::{Flaw, Problem};

/// The limit on the number of lines and parts of lines that are cut. The longest valid game stays
/// below it, even if it is written with one token on each line.
const MOST_PARTS: usize = 6_100_000;
/// The limit on the number of pieces that are part of no case.
pub(super) const MOST_OTHERS: usize = 200_000;
/// The limit on the total number of bytes read in attempts that lead to no whole case. A case is
/// tried at every piece, so without this limit junk could take quadratic time.
const MOST_WASTE: usize = 20_000_000;

/// Which part of the text is cut into pieces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layer {
    /// Everything except the `#` and `//` comments.
    Outside,
    /// Only the contents of those comments.
    Comments,
}

/// A line or a part of a line, with the facts about it that the search needs. A text can have
/// millions of pieces, so the offsets are `u32` to save memory.
#[derive(Clone, Copy, Default)]
pub(super) struct Piece {
    /// The data are the bytes `start..words_start` of the text, and the words `words_start..end`.
    start: u32,
    words_start: u32,
    end: u32,
    /// The number of data tokens: 2 for `3 1LR fails`.
    pub count: u32,
    /// The total length of the data tokens in bytes, without separators: 4 for `3 1LR fails`.
    pub length: u32,
    /// Whether every character of the data tokens is a skill. It is also true if there are no data.
    pub is_skills: bool,
    /// Whether the data have an ASCII letter, as `1LR` has and `123` has not.
    pub has_letter: bool,
    pub has_words: bool,
    /// Whether the piece is a whole line of data, with no quote, bracket or final comma. `3 1LR` is
    /// plain, while `(3, "1LR")` and `3 1LR fails` are not. Plain data are unlikely to be code or
    /// prose, so they are more readily taken for a case. `Pieces::cut` also marks every piece of a
    /// table such as a CSV file as plain.
    pub is_plain: bool,
    /// Whether the piece starts a line. A spelled-out `\n` or `<br>` also starts a line, and all
    /// the pieces of a line that has no words count as starting it.
    pub starts_line: bool,
    /// Whether the piece is a line of data inside a string, with a spelled-out line break on each
    /// side, as `6 1` is in `"1 2 1\n6 1\n..."`.
    pub is_escaped_line: bool,
    /// Whether an empty line lies between this piece and the one before it.
    pub is_after_gap: bool,
}

impl Piece {
    /// Splits `part` into data and words. The caller sets the flags that depend on its
    /// surroundings.
    fn of(part: Token) -> Self {
        let end = (part.start + part.text.trim_ascii_end().len()) as u32;
        let mut piece =
            Self { start: end, words_start: end, end, is_skills: true, ..Self::default() };
        let mut previous: Option<Token> = None;
        for token in part.tokens() {
            piece.start = piece.start.min(token.start as u32);
            let is_skills = token.is_skills();
            // Arrows and words such as `up` or `위` can be directions, but a real direction follows
            // a column number. After any other data, as in `3 1LR → 2`, they start the words.
            let is_note = || {
                token.text.len() > 1
                    && token.direction().is_some()
                    && previous.is_some_and(|previous| !previous.is_number())
            };
            if !is_skills && (!token.is_data() || is_note()) {
                piece.words_start = token.start as u32;
                piece.has_words = true;
                break;
            }
            previous = Some(token);
            piece.count += 1;
            piece.length += token.text.len() as u32;
            piece.is_skills &= is_skills;
            piece.has_letter |= token.text.bytes().any(|byte| byte.is_ascii_alphabetic());
        }
        piece
    }
}

/// The pieces of a text, in order. The rest of the reader refers to a piece by its index in `list`.
pub(super) struct Pieces<'a> {
    pub text: Token<'a>,
    pub list: Vec<Piece>,
    /// A warning at the place where cutting stopped, if the text is over a limit.
    pub limit: Option<Flaw>,
    /// The bytes read so far in attempts that led to no whole case. See `MOST_WASTE`.
    wasted: Cell<usize>,
    /// How many lines and parts of lines have been cut so far.
    parts: usize,
    /// How many of the pieces have only words.
    without_data: usize,
    /// Whether an empty line has been seen since the last piece was added.
    is_after_gap: bool,
}

impl<'a> Pieces<'a> {
    /// Cuts one layer of `text`, which must be normalised, into pieces.
    pub(super) fn cut(text: &'a str, layer: Layer) -> Self {
        let whole = Token::whole(text);
        let mut pieces = Self {
            text: whole,
            list: Vec::new(),
            limit: None,
            wasted: Cell::new(0),
            parts: 0,
            without_data: 0,
            is_after_gap: false,
        };
        let mut call_above = None;
        for line in whole.lines() {
            if !pieces.has_room(line) {
                break;
            }
            let line = match (layer, split_comment(without_margin(line))) {
                (Layer::Outside, (code, Some(_))) if code.text.is_empty() => continue,
                (Layer::Comments, (_, Some(comment))) => comment,
                (Layer::Comments, (code, None)) if !code.text.is_empty() => {
                    // A line of code becomes a placeholder for words, which separates the comments
                    // above it from those below. So `# 2⏎n = 1⏎# LR` is not a combo.
                    pieces.push(Piece { has_words: true, ..Piece::of(code.part(0..0)) });
                    continue;
                }
                (_, (code, _)) => code,
            };
            // Code may build an input line by line, as in `add("1 2 1");⏎add("2 1");`. A call that
            // repeats the one on the line above is removed, as its name would otherwise be a word
            // in the middle of the case.
            let call = call_before_string(line.text);
            let margin = if call == call_above { call.map_or(0, str::len) } else { 0 };
            pieces.cut_line(line.tail(margin));
            call_above = call;
        }
        // A text with no words and no brackets is a table such as a CSV file, and not code. Its
        // quotes and commas are only separators, so even `"2","1","L"` counts as plain.
        if !pieces.list.iter().any(|piece| piece.has_words) && !text.contains(['(', '[', '{']) {
            pieces.list.iter_mut().for_each(|piece| piece.is_plain = true);
        }
        pieces
    }

    /// Adds the pieces of one line, whose margin and comment have already been removed.
    fn cut_line(&mut self, line: Token) {
        let piece = Piece::of(line);
        if !piece.has_words {
            let is_bare = !line.text.contains(['"', '\'', '`', '(', ')', '[', ']', '{', '}']);
            let is_plain = is_bare && !line.text.trim_end().ends_with(',');
            self.push(Piece { is_plain, starts_line: true, ..piece });
            self.is_after_gap |= piece.count == 0;
            return;
        }
        for part in split(line, line_break) {
            let is_data = !Piece::of(part).has_words;
            let is_inner = part.start > line.start && part.span().end < line.span().end;
            for (index, cut) in split(part, cut_mark).enumerate() {
                if !self.has_room(cut) {
                    return;
                }
                self.push(Piece {
                    starts_line: index == 0 || is_data,
                    is_escaped_line: is_data && is_inner,
                    ..Piece::of(cut)
                });
            }
        }
    }

    /// Adds `piece` to the list, unless it has neither data nor words.
    fn push(&mut self, piece: Piece) {
        if piece.count > 0 || piece.has_words {
            self.without_data += usize::from(piece.count == 0);
            self.list.push(Piece { is_after_gap: std::mem::take(&mut self.is_after_gap), ..piece });
        }
    }

    /// Counts one more line or part of a line, and returns whether cutting may go on. When a limit
    /// is first passed, `self.limit` is set to point at `part`.
    fn has_room(&mut self, part: Token) -> bool {
        self.parts += 1;
        if self.parts > MOST_PARTS || self.without_data > MOST_OTHERS {
            self.limit.get_or_insert(part.flaw(Problem::TooLong));
        }
        self.limit.is_none()
    }

    /// Records that the pieces `first..=last` were read in an attempt that found no whole case.
    /// The search gives up when too many bytes have been wasted, so junk is refused quickly.
    pub(super) fn waste(&self, first: usize, last: usize) {
        let bytes = self.list[last].end - self.list[first].start;
        self.wasted.set(self.wasted.get() + bytes as usize);
    }

    /// Whether failed attempts have read so many bytes that the search must give up. That happens
    /// when many pieces look like the start of a long case, as in a long column of `99999999`.
    pub(super) fn is_exhausted(&self) -> bool {
        self.wasted.get() > MOST_WASTE
    }

    pub(super) fn get(&self, at: usize) -> Option<Piece> {
        self.list.get(at).copied()
    }

    /// The text of the piece `at`: both its data and its words.
    pub(super) fn whole(&self, at: usize) -> Token<'a> {
        self.text.part(self.list[at].start as usize..self.list[at].end as usize)
    }

    /// The data tokens that the piece `at` starts with.
    pub(super) fn data(&self, at: usize) -> Tokens<'a> {
        self.text.part(self.list[at].start as usize..self.list[at].words_start as usize).tokens()
    }

    /// The text of the piece `at` after its data. It is empty if the piece has no words.
    pub(super) fn words(&self, at: usize) -> Token<'a> {
        self.text.part(self.list[at].words_start as usize..self.list[at].end as usize)
    }

    /// The first token of the piece `at`, or `None` if it is not a number or there is no such
    /// piece.
    pub(super) fn first_number(&self, at: usize) -> Option<Token<'a>> {
        // No number is this long, so there is no need to scan a token of millions of skills.
        const LONGEST: usize = 40;
        let piece = self.get(at).filter(|piece| piece.count > 0)?;
        let data = self.text.part(piece.start as usize..piece.words_start as usize);
        let start = data.part(0..data.text.floor_char_boundary(LONGEST));
        start.tokens().next().filter(|token| token.is_number())
    }

    /// The value of the piece `at`, if its data are a single number that is not negative. Words may
    /// follow, so both `3` and `3 points` give 3, while `3 1LR` gives `None`.
    pub(super) fn lone_number(&self, at: usize) -> Option<u32> {
        if self.get(at)?.count == 1 { self.first_number(at)?.number() } else { None }
    }

    /// Whether the words of the piece before `at` contain one of `names`, which must be in lower
    /// case. The case of the text is ignored, so `input` matches in `Sample Input: 1LR`.
    pub(super) fn follows_word(&self, at: usize, names: &[&str]) -> bool {
        let Some(above) = at.checked_sub(1) else { return false };
        let words = self.words(above).text.to_ascii_lowercase();
        names.iter().any(|name| words.contains(name))
    }
}
