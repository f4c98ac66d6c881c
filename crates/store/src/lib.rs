//! What a player's machine keeps. docs/window.md lists each file.

mod error;
pub mod history;
mod home;
mod last_games;
mod match_file;
mod nickname;
mod profile;
mod settings;
mod toml_file;

pub use error::Error;
pub use home::Home;
pub use last_games::LastGames;
pub use match_file::{Loaded, MatchFile};
pub use nickname::random_nickname;
pub use profile::Profile;
pub use settings::{Settings, SettingsFile, Sound, TableOptions, Window};
