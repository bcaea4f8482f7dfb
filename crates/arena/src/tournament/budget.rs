//! What a tournament's requests cost, and keeping that within its budget.
//!
//! The most that a request may cost is set aside before it is sent, so requests that are under way
//! together cannot pass the budget either. Where its cost never becomes known, that much stays spent.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use tokio::sync::Notify;

use crate::store::Charge;

/// Where no limit on tokens bounds a request, it is taken to cost this many times the dearest so far.
const HEADROOM: f64 = 2.0;
/// Sums of prices are not exact.
const ROUNDING: f64 = 1e-12;

#[derive(Default)]
pub struct Spending {
    budget: Option<f64>,
    account: RefCell<Account>,
    settled: Notify,
}

#[derive(Default)]
struct Account {
    spent: f64,
    reserved: f64,
    under_way: usize,
    dearest: HashMap<String, f64>,
    /// The players who had a reply of unknown cost.
    unpriced: HashSet<String>,
    /// Those whom the budget has stopped.
    denied: HashSet<String>,
    /// What the request that did not fit might have cost.
    shortfall: Option<f64>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Denial {
    OverBudget,
    Unpriced,
}

/// Money that is set aside until this is dropped.
pub struct Reservation<'a> {
    spending: &'a Spending,
    amount: f64,
    /// The most that the request is expected to cost, if anything tells.
    pub estimate: Option<f64>,
}

impl Spending {
    pub fn new(budget: Option<f64>) -> Self {
        Self { budget, ..Self::default() }
    }

    /// Counts a request, of this run or of an earlier one.
    pub fn add(&self, player: &str, charge: Charge) {
        let account = &mut *self.account.borrow_mut();
        match charge {
            Charge::Known(cost) => {
                account.spent += cost;
                let dearest = account.dearest.entry(player.into()).or_default();
                *dearest = dearest.max(cost);
            }
            Charge::AtMost(cost) => account.spent += cost,
            Charge::Unknown => _ = account.unpriced.insert(player.into()),
        }
    }

    /// Waits until the request fits beside those that are under way. `bound` is the most that it
    /// can cost, where that is known.
    pub async fn reserve(
        &self,
        player: &str,
        bound: Option<f64>,
    ) -> Result<Reservation<'_>, Denial> {
        loop {
            let dearest = self.account.borrow().dearest.get(player).copied();
            let estimate = match bound {
                Some(bound) => Some(bound.max(dearest.unwrap_or(0.0))),
                None => dearest.map(|dearest| HEADROOM * dearest),
            };
            if let Some(amount) = self.try_reserve(player, estimate)? {
                let account = &mut *self.account.borrow_mut();
                account.reserved += amount;
                account.under_way += 1;
                return Ok(Reservation { spending: self, amount, estimate });
            }
            self.settled.notified().await;
        }
    }

    /// None while it has to wait.
    fn try_reserve(&self, player: &str, estimate: Option<f64>) -> Result<Option<f64>, Denial> {
        let Some(budget) = self.budget else { return Ok(Some(0.0)) };
        let account = &mut *self.account.borrow_mut();
        if estimate.is_none() && account.unpriced.contains(player) {
            return Err(Denial::Unpriced);
        }
        let left = budget - account.spent;
        // A request of whose cost nothing is known goes alone.
        let amount = estimate.unwrap_or(left.max(2.0 * ROUNDING));
        if amount == 0.0 {
            Ok(Some(amount))
        } else if account.shortfall.is_some() || amount > left + ROUNDING {
            account.shortfall.get_or_insert(amount);
            account.denied.insert(player.into());
            Err(Denial::OverBudget)
        } else {
            let fits = account.under_way == 0 || account.reserved + amount <= left + ROUNDING;
            Ok(fits.then_some(amount))
        }
    }

    pub fn has_denied(&self, player: &str) -> bool {
        self.account.borrow().denied.contains(player)
    }

    pub fn spent(&self) -> f64 {
        self.account.borrow().spent
    }

    pub fn under_way(&self) -> usize {
        self.account.borrow().under_way
    }

    /// What the next request might cost, once the budget has stopped it.
    pub fn shortfall(&self) -> Option<f64> {
        self.account.borrow().shortfall
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        let account = &mut *self.spending.account.borrow_mut();
        account.reserved -= self.amount;
        account.under_way -= 1;
        self.spending.settled.notify_waiters();
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    /// Each of eight games asks until it is denied. Returns what was spent.
    async fn spend(budget: f64, bound: Option<f64>, cost: impl Fn() -> f64) -> f64 {
        let spending = Spending::new(Some(budget));
        let game = async |_| {
            while let Ok(_reservation) = spending.reserve("it", bound).await {
                for _ in 0..fastrand::u8(..5) {
                    tokio::task::yield_now().await;
                }
                spending.add("it", Charge::Known(cost()));
            }
        };
        join_all((0..8).map(game)).await;
        assert!(spending.shortfall().is_some() && spending.under_way() == 0);
        spending.account.borrow().spent
    }

    #[tokio::test]
    async fn requests_at_once_use_the_budget_and_never_pass_it() {
        for seed in 0..200 {
            fastrand::seed(seed);
            let budget = 2.0 + 20.0 * fastrand::f64();
            let bounded = spend(budget, Some(1.0), fastrand::f64).await;
            assert!(bounded <= budget && bounded > budget - 1.0, "{seed}: {bounded} of {budget}");
            let guessed = spend(budget, None, || 0.5 + fastrand::f64() / 2.0).await;
            assert!(guessed <= budget && guessed > budget - 2.0, "{seed}: {guessed} of {budget}");
        }
        assert_eq!(spend(0.0, None, || 1.0).await, 0.0);
    }

    #[tokio::test]
    async fn a_free_model_plays_on_and_one_of_unknown_cost_does_not() {
        let spending = Spending::new(Some(0.0));
        assert_eq!(spending.reserve("paid", Some(1.0)).await.err(), Some(Denial::OverBudget));
        assert!(spending.reserve("free", Some(0.0)).await.is_ok());
        spending.add("other", Charge::Unknown);
        assert_eq!(spending.reserve("other", None).await.err(), Some(Denial::Unpriced));
    }
}
