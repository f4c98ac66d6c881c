//! From what the player chose to what the peer is started with.

use std::net::SocketAddr;
use std::num::NonZeroU16;

use peer::{Code, Listen, Start, Target};
use room::{Name, Person, Setup};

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

/// A table to join, kept in case it asks for its code.
#[derive(Clone)]
pub(crate) struct Call {
    target: Target,
    listen: Listen,
    /// As it is shown and remembered.
    pub(super) address: Option<String>,
}

impl Call {
    fn start(&self, code: Option<Code>) -> Start {
        Start::Join {
            target: self.target.clone(),
            listen: self.listen,
            code,
        }
    }
}

pub(super) fn plan(way: &Way, locked: Option<&Call>, context: &Context) -> Result<Plan, Toast> {
    let (prefs, forms, listen) = (&context.prefs, &context.forms, Listen::lan());
    let plan = |start| Plan {
        start,
        person: prefs.person.clone(),
        call: None,
        auto: false,
    };
    let join = |call: Call, code| Plan {
        call: Some(call.clone()),
        ..plan(call.start(code))
    };
    let join_typed = |typed: &str| {
        let target = Target::typed(typed).map_err(|_| Toast::BadAddress)?;
        let address = Some(rules::narrow(typed.trim()));
        Ok(join(
            Call {
                target,
                listen,
                address,
            },
            None,
        ))
    };
    Ok(match way {
        Way::Host => {
            let name = forms.typed(Field::TableName).parse();
            plan(Start::Host {
                setup: setup(name.unwrap_or_else(|_| prefs.person.name.clone()), prefs),
                bots: Vec::new(),
                listen: Some(listen),
                code: prefs.settings.table.code.then(Code::random),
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
            })
        }
        Way::Resume => plan(Start::Resume { listen }),
        Way::Listed(listing) => {
            let address = listing.addresses.first().map(SocketAddr::to_string);
            join(
                Call {
                    target: listing.into(),
                    listen,
                    address,
                },
                None,
            )
        }
        Way::Recent(address) => join_typed(address)?,
        Way::TypedAddress => join_typed(forms.typed(Field::Address))?,
        Way::TypedCode => {
            let code = forms
                .typed(Field::Code)
                .parse()
                .map_err(|_| Toast::BadCode)?;
            join(locked.ok_or(Toast::BadCode)?.clone(), Some(code))
        }
        Way::CommandLine {
            start,
            person,
            auto,
        } => Plan {
            call: match start {
                Start::Join { target, listen, .. } => Some(Call {
                    target: target.clone(),
                    listen: *listen,
                    address: None,
                }),
                Start::Host { .. } | Start::Resume { .. } => None,
            },
            start: start.clone(),
            person: person.clone(),
            auto: *auto,
        },
    })
}

fn setup(name: Name, prefs: &Prefs) -> Setup {
    let options = prefs.settings.table;
    Setup {
        hands: NonZeroU16::new(options.hands),
        clock: NonZeroU16::new(options.clock),
        stand_in: options.level,
        ..Setup::new(name, options.rules)
    }
}
