//! What is the matter with a program whose logic is not what fails.

use super::input::Input;
use super::program::{Fault, Run};
use crate::words::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    OpensFile,
    IgnoresInput,
    SameOutput,
    PrintsNothing,
    FailsAlways,
    // In the rest, the answer is there.
    ByteOrderMark,
    EmptyLine,
    LeadingSpace,
    Spacing,
    ExtraLines,
    Prompt,
    Decoration,
}

impl Cause {
    /// What is wrong with the set-up, if `trials` on different inputs all failed alike.
    pub(super) fn of_set_up(trials: &[(Input, Run)]) -> Option<Self> {
        let all = |holds: &dyn Fn(&Run) -> bool| trials.iter().all(|(_, run)| holds(run));
        let (_, first) = trials.first().filter(|_| all(&|run| run.fault.is_some()))?;
        let names_data_file = |run: &Run| {
            [".txt", ".in'", ".in\"", ".in "].iter().any(|name| run.errors.contains(name))
        };
        if all(&|run| run.fault == Some(Fault::Crash) && !run.has_read && names_data_file(run)) {
            Some(Self::OpensFile)
        } else if all(&|run| matches!(run.fault, Some(Fault::Crash | Fault::TimeLimit))) {
            Some(Self::FailsAlways)
        } else if all(&|run| run.output.is_empty()) {
            Some(Self::PrintsNothing)
        } else if all(&|run| !run.has_read) {
            Some(Self::IgnoresInput)
        } else {
            all(&|run| run.fault == Some(Fault::WrongAnswer) && run.output == first.output)
                .then_some(Self::SameOutput)
        }
    }

    /// How `output` differs from `answer`, if it is only in its form.
    pub(super) fn of_format(output: &str, answer: &str) -> Option<Self> {
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        let letters = |text: &str| {
            text.to_uppercase().replace(|c: char| !c.is_alphanumeric() && c != '-', "")
        };
        let has_every_line = || {
            let mut lines = output.lines();
            answer.lines().all(|wanted| lines.any(|line| line == wanted))
        };
        // A digit or a sign before the score would make it another number.
        let is_prompt =
            |before: &str| !before.ends_with(|c: char| c.is_ascii_digit() || "-.".contains(c));
        let score = answer.lines().next()?;
        let has_score = || {
            output
                .split(|c: char| !c.is_ascii_digit() && !"-.".contains(c))
                .any(|word| word.trim_end_matches('.') == score)
        };
        Some(match output {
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

    /// Whether the input that failed has anything to do with it.
    pub fn is_of_format(self) -> bool {
        !matches!(
            self,
            Self::OpensFile
                | Self::IgnoresInput
                | Self::SameOutput
                | Self::PrintsNothing
                | Self::FailsAlways
        )
    }

    pub fn describe(self, lang: Lang) -> &'static str {
        match self {
            Self::OpensFile => lang.cause_opens_file(),
            Self::IgnoresInput => lang.cause_ignores_input(),
            Self::SameOutput => lang.cause_same_output(),
            Self::PrintsNothing => lang.cause_prints_nothing(),
            Self::FailsAlways => lang.cause_fails_always(),
            Self::ByteOrderMark => lang.cause_byte_order_mark(),
            Self::EmptyLine => lang.cause_empty_line(),
            Self::LeadingSpace => lang.cause_leading_space(),
            Self::Spacing => lang.cause_spacing(),
            Self::ExtraLines => lang.cause_extra_lines(),
            Self::Prompt => lang.cause_prompt(),
            Self::Decoration => lang.cause_decoration(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_number_is_no_slip_of_form() {
        for output in ["12\n", "-2\n", "1.2\n", "21\n", "2.5\n", ""] {
            assert_eq!(Cause::of_format(output, "2\n"), None, "{output}");
        }
        assert_eq!(Cause::of_format("2\nF S\n", "2\nS F\n"), None);
        assert_eq!(Cause::of_format("2\n['S', 'F']\n", "2\nS F\n"), Some(Cause::Decoration));
    }
}
