\\ Writes functions.txt. The functions that PARI/GP lacks are defined from those that it has.
lpf(n) = if(abs(n) < 2, abs(n), vecmin(factor(abs(n))[, 1]));
gpf(n) = if(abs(n) < 2, abs(n), vecmax(factor(abs(n))[, 1]));
spell(n, base) = if(n == 0, [0], digits(abs(n), base));
proddigits(n, base = 10) = vecprod(spell(n, base));
shareddigits(a, b, base = 10) = #setintersect(Set(spell(a, base)), Set(spell(b, base)));

show(text) = print(text, ";", strjoin([eval(text) | n <- [1..40]], " "));

{
\\ PARI/GP has no value at 0 for most functions of the prime factors, so the arguments avoid it.
foreach(["abs", "isprime", "issquare", "numdiv", "sigma", "eulerphi", "moebius", "omega",
         "bigomega", "lpf", "gpf", "hammingweight", "sumdigits", "proddigits"], name,
  foreach(["n", "3*n - 50", "n^4 * 1001", "10^18 + n", "(10^9 + n)^2"], argument,
    show(Str(name, "(", argument, ")"))));
foreach(["min", "max", "gcd", "bitand", "bitxor", "shareddigits"], name,
  foreach(["n, 12", "n - 20, 30 - 7*n", "n^11, 6^20"], arguments,
    show(Str(name, "(", arguments, ")"))));
foreach([
  "sqrtint(n - 1)", "sqrtint((3*10^9 + n)^2 - n % 2)", "issquare(n - 1)", "isprime(n - 1)",
  "sumdigits(n^7, n + 1)", "proddigits(n^7 - 1, n + 1)", "shareddigits(n^9, 7^15 * n, 3*n)",
  "(n - 20) \\ 7", "(n - 20) \\ -7", "(n - 20) % 7", "(n - 20) % -7", "-n \\ 3", "-n % 3",
  "-n^2", "(-2)^n", "(n % 3 - 1)^(n % 4)", "(-1)^-n", "2^(n % 3)^2", "100 - n - 3",
  "1000 \\ n * 3 % 7", "n + 2 * n^2", "n * -2", "!n % 2", "!(n % 2)", "!(n % 3)^(n % 2)",
  "!-n", "!!(n - 5)", "n < 4 + 5", "n % 3 == 1", "n % 3 != 1", "n <= 9", "n >= 9",
  "n > 9", "n % 4 && n % 3 && n > 5", "n % 2 || n % 3 || n == 6", "(n < 3 || n > 9) && n % 2",
  "n == 7 || 20 \\ (n - 7)", "if(n == 7, 0, 20 \\ (n - 7))"], text, show(text));
}
