//! Random expressions, each with a plain evaluation that shares nothing with the library's.

use fastrand::Rng;

use crate::spec::pick;

const VARIABLES: [&str; 16] = [
    "n",
    "n",
    "x",
    "y",
    "from",
    "dx",
    "dy",
    "length",
    "step",
    "euclid",
    "ring",
    "gap",
    "crowding",
    "digit_sum",
    "coprime",
    "new_direction",
];
const OPERATORS: [&str; 13] =
    ["+", "-", "*", "+", "==", "!=", "<", "<=", ">", ">=", "&&", "||", "-"];

#[derive(Clone)]
pub enum Formula {
    Number(i64),
    Variable(&'static str),
    Binary(Box<Formula>, &'static str, Box<Formula>),
    /// A function, or a sign.
    Call(&'static str, Vec<Formula>),
}

impl Formula {
    pub fn random(random: &mut Rng, depth: u32) -> Self {
        if depth == 0 {
            return match random.u8(..5) {
                0 => Self::Number(random.i64(0..12)),
                _ => Self::Variable(pick(random, &VARIABLES)),
            };
        }
        let mut operands: Vec<Self> = (0..3).map(|_| Self::random(random, depth - 1)).collect();
        match random.u8(..10) {
            0 => Self::Call(pick(random, &["-", "!", "abs", "isprime"]), operands[..1].to_vec()),
            1 => Self::Call(pick(random, &["min", "max"]), operands[..2].to_vec()),
            2 => Self::Call("if", operands),
            3..=5 => {
                let (operator, right) = pick(random, &[("%", 7), ("%", -3), ("\\", 4), ("^", 2)]);
                Self::Binary(operands.remove(0).into(), operator, Self::Number(right).into())
            }
            _ => {
                let operator = pick(random, &OPERATORS);
                Self::Binary(operands.remove(0).into(), operator, operands.remove(0).into())
            }
        }
    }

    /// A call of one of the functions that look at the board or at the walk so far.
    pub fn looking(random: &mut Rng) -> Self {
        let plus =
            |name, more| Self::Binary(Self::Variable(name).into(), "+", Self::Number(more).into());
        let far = pick(random, &[0, 1, 1, 3, 12]);
        let cell = vec![plus("x", random.i64(-far..=far)), plus("y", random.i64(-far..=far))];
        let earlier = |terms| Self::Call("earlier", vec![terms]);
        match random.u8(..9) {
            0 | 1 => Self::Call("visited", cell),
            2 | 3 => Self::Call("lastvisit", cell),
            4 => Self::Call("at", cell),
            5 => earlier(Self::Number(random.i64(1..6))),
            6 => earlier(plus("length", 1)),
            7 => Self::Variable("walker"),
            _ => {
                let square = Self::Call("max", vec![earlier(Self::Number(2)), Self::Number(1)]);
                Self::Call(pick(random, &["xof", "yof"]), vec![square])
            }
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Variable(name) => (*name).to_owned(),
            Self::Binary(left, operator, right) => {
                format!("({}{operator}{})", left.text(), right.text())
            }
            Self::Call(name, operands) => {
                let operands: Vec<String> = operands.iter().map(Self::text).collect();
                format!("({name}({}))", operands.join(","))
            }
        }
    }

    /// `None` if any part is too large to be worth following. `variable` gives the functions that
    /// look at the board too, from their arguments.
    pub fn value(&self, variable: &dyn Fn(&str, &[i64]) -> Option<i64>) -> Option<i64> {
        let value = match self {
            Self::Number(number) => *number,
            Self::Variable(name) => variable(name, &[])?,
            Self::Binary(left, operator, right) => {
                binary(left.value(variable)?, operator, right.value(variable)?)
            }
            Self::Call(name, operands) => {
                let values = operands.iter().map(|operand| operand.value(variable));
                let values = values.collect::<Option<Vec<_>>>()?;
                call(name, &values).or_else(|| variable(name, &values))?
            }
        };
        (value.abs() < 1 << 31).then_some(value)
    }
}

fn binary(a: i64, operator: &str, b: i64) -> i64 {
    let remainder = || (a % b + b.abs()) % b.abs();
    match operator {
        "+" => a + b,
        "-" => a - b,
        "*" => a * b,
        "%" => remainder(),
        "\\" => (a - remainder()) / b,
        "^" => (0..b).map(|_| a).product(),
        "==" => (a == b).into(),
        "!=" => (a != b).into(),
        "<" => (a < b).into(),
        "<=" => (a <= b).into(),
        ">" => (a > b).into(),
        ">=" => (a >= b).into(),
        "&&" => (a != 0 && b != 0).into(),
        _ => (a != 0 || b != 0).into(),
    }
}

fn call(name: &str, operands: &[i64]) -> Option<i64> {
    Some(match (name, operands) {
        ("-", [a]) => -a,
        ("!", [a]) => (*a == 0).into(),
        ("abs", [a]) => a.abs(),
        ("isprime", [a]) => (*a > 1 && (2..=a.isqrt()).all(|factor| a % factor != 0)).into(),
        ("min", [a, b]) => *a.min(b),
        ("max", [a, b]) => *a.max(b),
        ("if", [0, _, otherwise]) => *otherwise,
        ("if", [_, then, _]) => *then,
        _ => return None,
    })
}
