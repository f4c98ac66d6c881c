//! What a player's machine keeps. docs/builders/files.md lists each file.

mod endgame_progress;
mod error;
mod held_file;
pub mod history;
mod home;
mod last_games;
mod match_file;
mod moving;
mod private;
mod profile;
mod saved_matches;
mod settings;
mod signing;
mod toml_file;
mod toml_values;

pub use endgame_progress::{EndgameProgress, EndgameProgressFile, Solved};
pub use error::{Error, NotCorrected, NotMoved};
pub use home::Home;
pub use last_games::LastGames;
pub use match_file::Loaded;
pub use moving::{Arrival, MOVE_EXTENSION, move_in, move_out};
pub use private::open_private;
pub use profile::Profile;
pub use saved_matches::{SavedMatch, SavedMatches, Saves};
pub use settings::{Settings, SettingsFile, Sound, TableOptions, Told, Window};
