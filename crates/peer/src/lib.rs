//! Runs a room on a thread of its own. The window and the JSON seat use nothing else of the table.

mod address_watch;
mod announcer;
mod browser;
mod circles;
pub mod doctor;
mod driver;
mod event;
mod fault;
mod handle;
mod invitation;
mod listing;
mod pasted;
mod phones;
mod profiles;
mod recorder;
mod saver;
mod start;
mod target;
mod worker;

pub use browser::Browser;
pub use circles::{CircleChoice, is_same_name};
pub use event::{Ending, Event, Trouble};
pub use fault::{Fault, FaultKind};
pub use handle::Peer;
pub use invitation::{Invitation, NoTarget};
pub use listing::Listing;
pub use net::{Adapter, DEFAULT_PORT, OwnAddress};
pub use page::{IS_BUILT as HAS_PAGE, Scan, address as page_address};
pub use profiles::{SaveId, Unfinished, UnfinishedMatches, take_latest_unfinished, unfinished};
pub use room::{Code, Contact, Dropped, Report};
pub use start::{Listen, Start, Strangers, entropy};
pub use target::Target;
