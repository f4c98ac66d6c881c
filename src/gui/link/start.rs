//! From what the player chose to what the peer is started with.

use std::net::SocketAddr;
use std::num::NonZeroU16;

use peer::{Code, Listen, Start, Target};
use room::{Name, Person, Refusal, Setup};

use super::Context;
use crate::gui::command::{Field, Way};
use crate::gui::nav::Toast;
use crate::gui::prefs::Prefs;

pub(super) struct Plan {
    pub(super) start: Start,
    pub(super) person: Person,
    pub(super) call: Option<Call>,
    /// Hands the seat to the computer as soon as there is one.
    pub(super) auto: bool,
}

/// A table to join, kept in case it asks for its code or is full.
#[derive(Clone)]
pub(crate) struct Call {
    target: Target,
    listen: Listen,
    code: Option<Code>,
    watch: bool,
    /// As it is shown and remembered.
    pub(super) address: Option<String>,
}

pub(super) fn plan(way: &Way, again: Option<&Call>, context: &Context) -> Result<Plan, Toast> {
    let (prefs, forms, listen) = (&context.prefs, &context.forms, Listen::lan());
    let plan = |start| Plan {
        start,
        person: prefs.person.clone(),
        call: None,
        auto: false,
    };
    let join = |call: Call| {
        let Call {
            target,
            listen,
            code,
            watch,
            ..
        } = call.clone();
        Plan {
            call: Some(call),
            ..plan(Start::Join {
                target,
                listen,
                code,
                watch,
            })
        }
    };
    let call = |target, address| Call {
        target,
        listen,
        code: None,
        watch: false,
        address,
    };
    let join_typed = |typed: &str| {
        let target = Target::typed(typed).map_err(|_| Toast::BadAddress)?;
        Ok(join(call(target, Some(rules::narrow(typed.trim())))))
    };
    let again = || again.cloned().ok_or(Toast::Refused(Refusal::NotNow));
    Ok(match way {
        Way::Host => {
            let name = forms.typed(Field::TableName).parse();
            plan(Start::Host {
                setup: setup(name.unwrap_or_else(|_| prefs.person.name.clone()), prefs),
                bots: Vec::new(),
                listen: Some(listen),
                code: prefs.settings.table.code.then(Code::random),
                circle: prefs.settings.circle.clone(),
            })
        }
        Way::Solo => {
            let setup = setup(prefs.person.name.clone(), prefs);
            let bots = vec![setup.stand_in; usize::from(setup.seats) - 1];
            plan(Start::Host {
                setup,
                bots,
                listen: None,
                code: None,
                circle: None,
            })
        }
        Way::Practice { hand, seat } => plan(Start::Practice {
            hand: (**hand).clone(),
            seat: *seat,
            level: prefs.settings.table.level,
        }),
        Way::Resume => plan(Start::Resume { listen }),
        Way::Listed(listing, watch) => {
            let address = listing.addresses.first().map(SocketAddr::to_string);
            join(Call {
                watch: *watch,
                ..call((&**listing).into(), address)
            })
        }
        Way::Recent(address) => join_typed(address)?,
        Way::TypedAddress => join_typed(forms.typed(Field::Address))?,
        Way::TypedCode => {
            let code = forms
                .typed(Field::Code)
                .parse()
                .map_err(|_| Toast::BadCode)?;
            join(Call {
                code: Some(code),
                ..again()?
            })
        }
        Way::WatchInstead => join(Call {
            watch: true,
            ..again()?
        }),
        Way::CommandLine {
            start,
            person,
            auto,
        } => {
            let plan = match (**start).clone() {
                Start::Join {
                    target,
                    listen,
                    code,
                    watch,
                } => join(Call {
                    target,
                    listen,
                    code,
                    watch,
                    address: None,
                }),
                other => plan(other),
            };
            Plan {
                person: person.clone(),
                auto: *auto,
                ..plan
            }
        }
    })
}

fn setup(name: Name, prefs: &Prefs) -> Setup {
    let options = prefs.settings.table;
    Setup {
        hands: NonZeroU16::new(options.hands),
        clock: NonZeroU16::new(options.clock),
        stand_in: options.level,
        seats: prefs.settings.games.seats(),
        ..Setup::new(name, prefs.settings.games.rules())
    }
}
