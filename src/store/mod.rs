//! Everything that touches the disk: single files, autosaves, settings, habits, results and progress.

pub mod autosave;
pub mod file;
pub mod habits;
pub mod listing;
mod lock;
pub mod paths;
pub mod progress;
pub mod recording;
pub mod results;
pub mod settings;

use std::path::PathBuf;

use etcetera::BaseStrategy;

/// Where topple keeps things for this user.
#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub state: PathBuf,
}

impl Folders {
    /// The platform's folders, unless the user has no home.
    pub fn find() -> Option<Self> {
        let base = etcetera::choose_base_strategy().ok()?;
        let state = base.state_dir().unwrap_or_else(|| base.data_dir());
        Some(Self { config: base.config_dir().join("topple"), state: state.join("topple") })
    }
}
