//! Causes of failure other than a misreading of the rules: how the program is set up, the format of
//! its output, or a slip in its code.

use super::program::{Fault, Run};
use crate::words::Lang;

/// Why a program failed, when the reason is not a misreading of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
pub enum Cause {
    SetUp(SetUp),
    Format(Format),
    Slip(Slip),
}

/// A programming mistake that may show only on some inputs, and is not a misreading of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slip {
    EndlessRecursion,
    /// After an attack on a fallen domino, the program does not read the input line that holds the
    /// defender's move.
    DefenceLineUnread,
    /// After reading the number of skills, the program does not skip the newline. It takes the
    /// newline for a skill, or for the end of an empty line of skills.
    LineEndUnread,
}

impl Slip {
    pub fn describe(self, lang: Lang) -> &'static str {
        match self {
            Self::EndlessRecursion => lang.cause_endless_recursion(),
            Self::DefenceLineUnread => lang.cause_defence_line_unread(),
            Self::LineEndUnread => lang.cause_line_end_unread(),
        }
    }
}

/// A cause of failure that does not depend on the input, such as reading a file instead of standard
/// input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum SetUp {
    OpensFile,
    DependsOnPlatform,
    IgnoresInput,
    SameOutput,
    PrintsNothing,
    FailsBeforeReading,
    FailsAlways,
    ExitStatus,
    SolvesOtherProblem,
}

/// A way in which an output holds the right answer in the wrong format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    ByteOrderMark,
    EmptyLine,
    LeadingSpace,
    Spacing,
    ExtraLines,
    Prompt,
    Decoration,
    NoScore,
    NoBoard,
}

impl SetUp {
    /// Looks for a cause that does not depend on the input, by comparing the `failed` run with the
    /// `trials`, which are runs on a few ordinary inputs. Returns `None` if the runs show no such
    /// cause.
    ///
    /// `has_passed_any` says whether the program passed any input before the one that it failed.
    pub(super) fn of(failed: &Run, trials: &[Run], has_passed_any: bool) -> Option<Self> {
        let all = |holds: &dyn Fn(&Run) -> bool| holds(failed) && trials.iter().all(holds);
        match failed.fault? {
            // These three arms do not require every trial to fail, because a program that always
            // prints the same output can be right on one input by chance.
            Fault::WrongAnswer if all(&|run| run.output.is_empty()) => Some(Self::PrintsNothing),
            Fault::WrongAnswer if all(&|run| !run.has_read) => Some(Self::IgnoresInput),
            Fault::WrongAnswer if all(&|run| run.output == failed.output) => Some(Self::SameOutput),
            _ if !all(&|run| run.fault == failed.fault) => None,
            Fault::Crash if all(&|run| !run.has_read && misses_data_file(&run.errors)) => {
                Some(Self::OpensFile)
            }
            Fault::Crash if all(&|run| run.has_right_output) => Some(Self::ExitStatus),
            _ if has_passed_any => None,
            Fault::Crash if all(&|run| !run.has_read) => Some(Self::FailsBeforeReading),
            Fault::Crash | Fault::TimeLimit => Some(Self::FailsAlways),
            _ => None,
        }
    }

    pub fn describe(self, lang: Lang) -> &'static str {
        match self {
            Self::OpensFile => lang.cause_opens_file(),
            Self::DependsOnPlatform => lang.cause_depends_on_platform(),
            Self::IgnoresInput => lang.cause_ignores_input(),
            Self::SameOutput => lang.cause_same_output(),
            Self::PrintsNothing => lang.cause_prints_nothing(),
            Self::FailsBeforeReading => lang.cause_fails_before_reading(),
            Self::FailsAlways => lang.cause_fails_always(),
            Self::ExitStatus => lang.cause_exit_status(),
            Self::SolvesOtherProblem => lang.cause_other_problem(),
        }
    }
}

/// Whether standard error says that a file such as `input.txt` was not found.
fn misses_data_file(errors: &str) -> bool {
    let says = |words: &[&str]| words.iter().any(|word| errors.contains(word));
    says(&["NotFound", "ENOENT", "No such file"]) && says(&[".txt", ".in'", ".in\"", ".in "])
}

impl Format {
    /// How `output` differs from the right `answer`, if only the format differs or a whole part is
    /// missing. Returns `None` if the content itself is wrong.
    pub(super) fn of(output: &str, answer: &str) -> Option<Self> {
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        let letters = |text: &str| {
            text.to_uppercase().replace(|c: char| !c.is_alphanumeric() && c != '-', "")
        };
        let has_every_line = || {
            let mut lines = output.lines();
            answer.lines().all(|wanted| lines.any(|line| line == wanted))
        };
        // Text before the answer is not a prompt if it ends in a digit, a minus sign or a decimal
        // point. For example, `12` is a wrong score, not the prompt `1` followed by the score `2`.
        let is_prompt =
            |before: &str| !before.ends_with(|c: char| c.is_ascii_digit() || "-.".contains(c));
        let score = answer.lines().next()?;
        let has_score = || {
            output
                .split(|c: char| !c.is_ascii_digit() && !"-.".contains(c))
                .any(|word| word.trim_end_matches('.') == score)
        };
        let is_game = answer.lines().count() > 1;
        Some(match output {
            _ if is_game && output.lines().eq(answer.lines().skip(1)) => Self::NoScore,
            _ if is_game && output.lines().eq([score]) => Self::NoBoard,
            _ if output.strip_prefix('\u{feff}') == Some(answer) => Self::ByteOrderMark,
            _ if output.lines().filter(|line| !line.is_empty()).eq(answer.lines()) => {
                Self::EmptyLine
            }
            _ if output.lines().map(str::trim_start).eq(answer.lines()) => Self::LeadingSpace,
            _ if squeezed(output) == squeezed(answer) && has_score() => Self::Spacing,
            _ if has_every_line() => Self::ExtraLines,
            _ if output.strip_suffix(answer).is_some_and(is_prompt) => Self::Prompt,
            _ if has_score() && letters(output).contains(&letters(answer)) => Self::Decoration,
            _ => return None,
        })
    }

    pub fn describe(self, lang: Lang) -> &'static str {
        match self {
            Self::ByteOrderMark => lang.cause_byte_order_mark(),
            Self::EmptyLine => lang.cause_empty_line(),
            Self::LeadingSpace => lang.cause_leading_space(),
            Self::Spacing => lang.cause_spacing(),
            Self::ExtraLines => lang.cause_extra_lines(),
            Self::Prompt => lang.cause_prompt(),
            Self::Decoration => lang.cause_decoration(),
            Self::NoScore => lang.cause_no_score(),
            Self::NoBoard => lang.cause_no_board(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_number_is_no_slip_of_form() {
        for output in ["12\n", "-2\n", "1.2\n", "21\n", "2.5\n", ""] {
            assert_eq!(Format::of(output, "2\n"), None, "{output}");
        }
        assert_eq!(Format::of("2\nF S\n", "2\nS F\n"), None);
        assert_eq!(Format::of("2\n['S', 'F']\n", "2\nS F\n"), Some(Format::Decoration));
    }
}
