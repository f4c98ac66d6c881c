//! How many hands, and how long a turn.

use presentation::say;

use crate::gui::action::{Command, Setting};
use crate::gui::widgets::{El, Ui, choice};

pub(super) fn hands(ui: &Ui, chosen: u16, set: fn(u16) -> Setting) -> El {
    numbers(ui, "hands", [1, 4, 8, 16], chosen, set)
}

pub(super) fn clock(ui: &Ui, chosen: u16, set: fn(u16) -> Setting) -> El {
    numbers(ui, "clock", [15, 30, 60], chosen, set)
}

/// The usual values, and 0 for "none". A value from an edited settings file takes the nearest's place.
fn numbers<const N: usize>(
    ui: &Ui,
    name: &str,
    mut usual: [u16; N],
    chosen: u16,
    set: fn(u16) -> Setting,
) -> El {
    if let Some(nearest) = usual
        .iter_mut()
        .min_by_key(|it| it.abs_diff(chosen))
        .filter(|_| chosen > 0)
    {
        *nearest = chosen;
    }
    let option = |number: u16| {
        let label = say!(ui, format!("choice-{name}"), number = number);
        (
            format!("{name}-{number}"),
            label,
            number == chosen,
            Some(Command::Set(set(number))),
        )
    };
    choice(ui, usual.into_iter().chain([0]).map(option))
}
