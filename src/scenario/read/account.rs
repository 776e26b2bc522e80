//! Step 3: decides which items are cases, gives each its answer, and points at the data left over.

use std::ops::Range;

use super::answer::Answer;
use super::blocks::{Block, LONGEST, Setting};
use super::case::{Data, Proof, Reading};
use super::items::{Item, Kind, items};
use super::line::Label;
use super::wrappings::{QUOTES, Wrappings};
use crate::scenario::problem::{Flaw, Hint, Problem};

/// A case, or data that are plainly meant as one.
pub(super) struct Found<'a> {
    pub block: &'a Block<'a>,
    pub span: Range<usize>,
    pub reading: Result<Reading, Flaw>,
    pub answer: Option<Answer>,
}

#[derive(Default)]
pub(super) struct Findings<'a> {
    pub cases: Vec<Found<'a>>,
    /// For each piece of data that is part of no case, the warning, and why it is none.
    pub strays: Vec<Stray>,
    pub limit: Option<Flaw>,
    /// Where the first item starts.
    pub first: Option<usize>,
}

pub(super) struct Stray {
    pub warning: Flaw,
    pub cause: Flaw,
}

/// What the item above says of the next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cue {
    /// It is the first data of a text that is not code or prose.
    Opening,
    Case,
    Label(Label),
    Nothing,
}

/// What is needed of the items on either side of a case.
#[derive(Clone, Default)]
struct Neighbour {
    /// Where it is, if it is words, and if it is a number, with no empty line between.
    words: Option<Range<usize>>,
    number: Option<Range<usize>>,
    is_sure_case: bool,
}

impl Neighbour {
    fn new(item: &Item, touches: bool) -> Self {
        let span = |is_so: bool| (touches && is_so).then(|| item.span.clone());
        Self {
            words: span(matches!(item.kind, Kind::Words)),
            number: span(matches!(item.kind, Kind::Number(..))),
            is_sure_case: touches && is_sure(item),
        }
    }
}

fn is_sure(item: &Item) -> bool {
    matches!(item.kind, Kind::Case(Reading { proof: Proof::Sure, .. }))
}

/// `source` is the text as it was written.
pub(super) fn account<'a>(block: &'a Block<'a>, source: &str) -> Findings<'a> {
    let items = items(&block.text);
    let (is_bare, has_sure_case) = (block.setting == Setting::Bare, items.iter().any(is_sure));
    let is_one_string = || {
        source.starts_with(|c: char| c == '"' || c.is_ascii_digit())
            && source.trim().lines().nth(1).is_none()
    };
    let is_all_data = if is_bare { !is_code_or_prose(&items, source) } else { is_one_string() };
    let mut cue = if is_all_data { Cue::Opening } else { Cue::Nothing };
    let limit = (source.len() > LONGEST).then(|| skipped_wrapping(&items, source)).flatten();
    let mut ledger = Ledger {
        block,
        source,
        is_all_data,
        found: Findings {
            limit,
            first: items.first().map(|item| item.span.start),
            ..Findings::default()
        },
        numbers: Vec::new(),
        early: Vec::new(),
        wrappings: Wrappings::default(),
        unremarked: Vec::new(),
    };
    let (mut items, mut above) = (items.into_iter().peekable(), Neighbour::default());
    while let Some(item) = items.next() {
        let next = items.peek();
        let below = next.map(|next| Neighbour::new(next, next.touches)).unwrap_or_default();
        let as_above = Neighbour::new(&item, next.is_some_and(|next| next.touches));
        let heads_case =
            next.is_some_and(|next| matches!(next.kind, Kind::Case(_) | Kind::Broken(_)));
        let Item { mut span, kind, .. } = item;
        // The last token of a string runs on over what was blanked.
        span.end = span.start + block.text[span.clone()].trim_end_matches('\0').len();
        let is_same_wrapping = ledger.wrappings.reach(&span, block.setting, source);
        if cue == Cue::Label(Label::Input) && block.setting == Setting::Quoted {
            ledger.wrappings.expect_data();
        }
        let is_announced = match cue {
            Cue::Opening => !is_bare || ledger.stands_alone(span.start),
            Cue::Label(Label::Input | Label::Subject) => true,
            Cue::Case => block.setting != Setting::Quoted || is_same_wrapping,
            Cue::Label(_) | Cue::Nothing => false,
        };
        cue = match kind {
            Kind::Words | Kind::Label(Label::Subject) if cue == Cue::Opening => Cue::Opening,
            Kind::Words => Cue::Nothing,
            Kind::Label(label) => Cue::Label(label),
            Kind::Case(mut reading) => {
                let is_title = below.is_sure_case || (cue == Cue::Opening && has_sure_case);
                if ledger.counts(&reading, &span, cue, is_announced, is_title) {
                    reading.doubt = reading
                        .doubt
                        .take()
                        .or(doubt(&reading, &above, &below).filter(|_| is_bare));
                    ledger.add(span, Ok(reading));
                    Cue::Case
                } else {
                    ledger.pass_over(
                        cue,
                        span.clone(),
                        Flaw::new(span, Problem::Unsure).hint(Hint::LabelIt),
                    )
                }
            }
            Kind::Broken(flaw)
                if ledger.stands_alone(span.start)
                    || is_announced
                    || (has_sure_case && !is_bare)
                    || !flaw.problem.is_about_skills() =>
            {
                ledger.add(span, Err(flaw));
                Cue::Case
            }
            Kind::Number(answer, cause) => ledger.take_number(cue, answer, cause, heads_case),
            Kind::Broken(flaw) | Kind::Stray(flaw) => ledger.pass_over(cue, span, flaw),
            Kind::Limit(flaw) => {
                ledger.found.limit = Some(flaw);
                Cue::Nothing
            }
        };
        above = as_above;
    }
    ledger.close()
}

/// Whether there is more to the words than a title, or a line that touches the data.
fn is_code_or_prose(items: &[Item], source: &str) -> bool {
    const LONGEST_TITLE: usize = 3;
    let is_words = |item: &&Item| matches!(item.kind, Kind::Words);
    let is_code = |item: &Item| {
        let line = source.get(item.span.clone()).unwrap_or_default().trim_end();
        line.contains(['=', '{']) || line.ends_with([';', ',', '(', '['])
    };
    let mut after_title =
        items.iter().skip_while(|item| matches!(item.kind, Kind::Words | Kind::Label(_)));
    items.iter().filter(is_words).count() > LONGEST_TITLE
        || items.iter().filter(is_words).any(is_code)
        || after_title.any(|item| is_words(&item) && !item.touches)
}

/// As in a call with `2,` and `l,` and `r,` on lines of their own.
fn looks_like_arguments(text: &str) -> bool {
    text.lines().next().is_some_and(|line| line.ends_with(','))
        && text.contains(['l', 'r', 's', 'k'])
}

/// In a text that is too long to unwrap, the first line that may have had a case in it.
fn skipped_wrapping(items: &[Item], source: &str) -> Option<Flaw> {
    let is_wrapped = |line: &str| line.contains(['"', '\'', '`', '\\', '<', '>', '*', ':']);
    let first = items
        .iter()
        .find(|item| matches!(item.kind, Kind::Words) && is_wrapped(&source[item.span.clone()]))?;
    Some(Flaw::new(first.span.clone(), Problem::NotUnwrapped(LONGEST >> 20)))
}

/// What is beside a case that has nothing to say where it starts or ends.
fn doubt(reading: &Reading, above: &Neighbour, below: &Neighbour) -> Option<Flaw> {
    let touching = |words: &Option<Range<usize>>| Some(Flaw::new(words.clone()?, Problem::Touches));
    match &reading.data {
        _ if reading.proof == Proof::Bare => {
            let answer = below
                .number
                .clone()
                .map(|span| Flaw::new(span, Problem::ReadAsAnswer).hint(Hint::JoinSkills));
            answer.or(touching(&above.words)).or(touching(&below.words))
        }
        Data::Game(game) if game.moves.len() < game.board.moves_per_leg() => touching(&below.words),
        _ => None,
    }
}

struct Ledger<'a, 's> {
    block: &'a Block<'a>,
    source: &'s str,
    /// Whether the text is neither code nor prose.
    is_all_data: bool,
    found: Findings<'a>,
    /// Numbers that stand above cases, each with the index of its case.
    numbers: Vec<(Answer, usize)>,
    /// The answers of a text that gives each before its case, as sorted JSON keys do.
    early: Vec<Answer>,
    wrappings: Wrappings,
    /// These get a warning only if their string or comment turns out to hold data.
    unremarked: Vec<Stray>,
}

impl<'a> Ledger<'a, '_> {
    /// Whether what was read at `span` is a case, by the second rule of the grammar.
    fn counts(
        &mut self,
        reading: &Reading,
        span: &Range<usize>,
        cue: Cue,
        is_announced: bool,
        is_title: bool,
    ) -> bool {
        let (written, setting) =
            (self.source.get(span.clone()).unwrap_or_default(), self.block.setting);
        let (is_code, is_combo) = (!self.is_all_data, matches!(reading.data, Data::Combo(_)));
        match reading.proof {
            _ if is_code && is_combo && looks_like_arguments(written) => false,
            // `("1", "L")` is a list of skills as likely as a case.
            Proof::Sure => setting == Setting::Bare || is_announced || reading.doubt.is_none(),
            // Unlike such a list, the one string `"3\n123"` is hardly there by chance.
            Proof::Counted if setting == Setting::Quoted && !written.contains(QUOTES) => {
                self.wrappings.expect_data();
                is_announced || cue == Cue::Case
            }
            Proof::Counted => is_announced,
            Proof::Bare => is_announced && !is_title && !(is_code && span.len() == 1),
        }
    }

    fn add(&mut self, span: Range<usize>, reading: Result<Reading, Flaw>) {
        self.wrappings.expect_data();
        self.found.cases.push(Found { block: self.block, span, reading, answer: None });
    }

    /// Whether `at` is on a line of its own in the bare text. Data inside code or prose are everywhere.
    fn stands_alone(&self, at: usize) -> bool {
        let before = &self.source.as_bytes()[at.saturating_sub(200)..at];
        let mut margin = before.iter().rev().take_while(|&&byte| byte != b'\n' && byte != b'\r');
        self.block.setting == Setting::Bare && !margin.any(|byte| b"{:=<".contains(byte))
    }

    /// In strings and comments, what follows a case or runs over lines may be a slip.
    fn pass_over(&mut self, cue: Cue, span: Range<usize>, cause: Flaw) -> Cue {
        let is_pointed_at = match (self.block.setting, cue) {
            (_, Cue::Label(Label::OtherOutput)) => return Cue::Nothing,
            (Setting::Bare, Cue::Label(Label::Input)) => true,
            (Setting::Bare, _) => self.stands_alone(span.start),
            (_, Cue::Case) => cause.problem != Problem::Unsure,
            _ => {
                self.block.text[span.clone()].trim().contains('\n')
                    && cause.problem != Problem::Unsure
            }
        };
        let stray = Stray { warning: Flaw::new(span, Problem::Stray), cause };
        if is_pointed_at {
            self.found.strays.push(stray);
        } else if self.block.setting != Setting::Bare {
            self.unremarked.push(stray);
        }
        Cue::Nothing
    }

    fn take_number(&mut self, cue: Cue, number: Answer, cause: Flaw, heads_case: bool) -> Cue {
        let index = self.found.cases.len();
        let last_number = self
            .numbers
            .last()
            .filter(|(last, case)| last.score as usize == index && case + 1 == index);
        let goes_on_numbering =
            heads_case && number.score as usize == index + 1 && last_number.is_some();
        let is_labelled = cue == Cue::Label(Label::Answer);
        match self.found.cases.last_mut() {
            last if is_labelled && (last.is_none() || !self.early.is_empty()) => {
                self.early.push(number)
            }
            Some(last)
                if last.answer.is_none()
                    && (is_labelled || (cue == Cue::Case && !goes_on_numbering)) =>
            {
                last.answer = Some(Answer { has_no_label: !is_labelled, ..number });
            }
            _ if heads_case && !number.has_board() && cue != Cue::Label(Label::OtherOutput) => {
                self.numbers.push((number, index));
                return cue;
            }
            _ => return self.pass_over(cue, number.span, cause),
        }
        Cue::Case
    }

    fn close(mut self) -> Findings<'a> {
        let count = self.found.cases.len();
        for (number, index) in std::mem::take(&mut self.numbers) {
            let score = number.score as usize;
            if score != index + 1 && (index, score) != (0, count) {
                self.pass_over(
                    Cue::Nothing,
                    number.span.clone(),
                    Flaw::new(number.span, Problem::Stray),
                );
            }
        }
        let mut early = std::mem::take(&mut self.early).into_iter();
        if early.len() == count {
            for (case, answer) in self.found.cases.iter_mut().zip(&mut early) {
                case.answer = Some(answer);
            }
        }
        for Answer { span, .. } in early {
            self.pass_over(Cue::Nothing, span.clone(), Flaw::new(span, Problem::Stray));
        }
        self.unremarked.retain(|stray| self.wrappings.holds_data(stray.warning.span.start));
        self.found.strays.extend(self.unremarked);
        self.found.strays.sort_by_key(|stray| stray.warning.span.start);
        self.found
    }
}
