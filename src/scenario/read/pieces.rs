//! Rule 1: cuts a text into pieces. A piece is the data that it starts with, and then words.

use std::cell::Cell;

use super::lines::{
    call_before_string, cut_mark, line_break, split, split_comment, without_margin,
};
use super::token::{Token, Tokens};
use crate::scenario::problem::{Flaw, Problem};

/// Lines and parts of lines. The longest game has fewer, even with one number on each.
const MOST_PARTS: usize = 6_100_000;
/// Pieces outside the cases.
pub(super) const MOST_OTHERS: usize = 200_000;
/// The bytes that may be read in vain, from starts that lead to no whole case.
const MOST_WASTE: usize = 20_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layer {
    /// All but the `#` and `//` comments.
    Outside,
    Comments,
}

/// There can be millions, so its offsets are small.
#[derive(Clone, Copy, Default)]
pub(super) struct Piece {
    start: u32,
    words_start: u32,
    end: u32,
    /// How many tokens of data it starts with, and their bytes.
    pub count: u32,
    pub length: u32,
    /// Whether its data are all skills, and whether any has a letter.
    pub is_skills: bool,
    pub has_letter: bool,
    pub has_words: bool,
    /// Whether it is a whole line of data, with no quote, bracket or final comma.
    pub is_plain: bool,
    pub starts_line: bool,
    /// Whether it is data alone between two escaped line ends, as `6 1` is in `"1 2 1\n6 1\n..."`.
    pub is_escaped_line: bool,
    /// Whether there is an empty line above it.
    pub is_after_gap: bool,
}

impl Piece {
    fn of(part: Token) -> Self {
        let end = (part.start + part.text.trim_ascii_end().len()) as u32;
        let mut piece =
            Self { start: end, words_start: end, end, is_skills: true, ..Self::default() };
        let mut previous: Option<Token> = None;
        for token in part.tokens() {
            piece.start = piece.start.min(token.start as u32);
            let is_skills = token.is_skills();
            // A direction follows a column, so `→` or `위` after anything else starts a note.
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

/// The pieces of a text, which are known by their indexes.
pub(super) struct Pieces<'a> {
    pub text: Token<'a>,
    pub list: Vec<Piece>,
    /// Where cutting stopped, if the text has too many parts.
    pub limit: Option<Flaw>,
    wasted: Cell<usize>,
    parts: usize,
    without_data: usize,
    is_after_gap: bool,
}

impl<'a> Pieces<'a> {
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
                    // Code parts the comments above it from those below, as words do.
                    pieces.push(Piece { has_words: true, ..Piece::of(code.part(0..0)) });
                    continue;
                }
                (_, (code, _)) => code,
            };
            // A call that repeats before each line's string is a margin.
            let call = call_before_string(line.text);
            let margin = if call == call_above { call.map_or(0, str::len) } else { 0 };
            pieces.cut_line(line.tail(margin));
            call_above = call;
        }
        // In a table with no words, quotes and commas only separate.
        if !pieces.list.iter().any(|piece| piece.has_words) && !text.contains(['(', '[', '{']) {
            pieces.list.iter_mut().for_each(|piece| piece.is_plain = true);
        }
        pieces
    }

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

    fn push(&mut self, piece: Piece) {
        if piece.count > 0 || piece.has_words {
            self.without_data += usize::from(piece.count == 0);
            self.list.push(Piece { is_after_gap: std::mem::take(&mut self.is_after_gap), ..piece });
        }
    }

    /// Counts `part`, and returns whether it is within the limit.
    fn has_room(&mut self, part: Token) -> bool {
        self.parts += 1;
        if self.parts > MOST_PARTS || self.without_data > MOST_OTHERS {
            self.limit.get_or_insert(part.flaw(Problem::TooLong));
        }
        self.limit.is_none()
    }

    /// Notes that the pieces from `first` to `last` were read in vain.
    pub(super) fn waste(&self, first: usize, last: usize) {
        let bytes = self.list[last].end - self.list[first].start;
        self.wasted.set(self.wasted.get() + bytes as usize);
    }

    /// Whether the search has taken too long, as it can when many starts each lead far.
    pub(super) fn is_exhausted(&self) -> bool {
        self.wasted.get() > MOST_WASTE
    }

    pub(super) fn get(&self, at: usize) -> Option<Piece> {
        self.list.get(at).copied()
    }

    pub(super) fn whole(&self, at: usize) -> Token<'a> {
        self.text.part(self.list[at].start as usize..self.list[at].end as usize)
    }

    pub(super) fn data(&self, at: usize) -> Tokens<'a> {
        self.text.part(self.list[at].start as usize..self.list[at].words_start as usize).tokens()
    }

    pub(super) fn words(&self, at: usize) -> Token<'a> {
        self.text.part(self.list[at].words_start as usize..self.list[at].end as usize)
    }

    /// The first token of a piece, if that is a number.
    pub(super) fn first_number(&self, at: usize) -> Option<Token<'a>> {
        const LONGEST: usize = 40;
        let piece = self.get(at).filter(|piece| piece.count > 0)?;
        let data = self.text.part(piece.start as usize..piece.words_start as usize);
        let start = data.part(0..data.text.floor_char_boundary(LONGEST));
        start.tokens().next().filter(|token| token.is_number())
    }

    /// The value of a piece whose data are one number.
    pub(super) fn lone_number(&self, at: usize) -> Option<u32> {
        if self.get(at)?.count == 1 { self.first_number(at)?.number() } else { None }
    }

    /// Whether the piece above has one of `names` in its words, in either case.
    pub(super) fn follows_word(&self, at: usize, names: &[&str]) -> bool {
        let Some(above) = at.checked_sub(1) else { return false };
        let words = self.words(above).text.to_ascii_lowercase();
        names.iter().any(|name| words.contains(name))
    }
}
