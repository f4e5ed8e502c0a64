import { Licences } from "../parts/Licences";
import { readLink } from "../state/link";
import { Thumbnail } from "./Thumbnail";

const EXAMPLES: [string, string][] = [
  ["The divisor king", "source=A333714"],
  ["Red and black knights", "command=place&radius=600"],
  ["The prime queen", "source=A336402"],
  ["Knight distances", "command=distance&radius=100"],
  ["Every start", "source=A307422&starts=1..20000"],
  ["Three knights", "source=A395439"],
  ["How long each leaper lasts", "source=A323749"],
  ["Ulam’s spiral of primes", "command=board&value=isprime(n)"],
];

export function Examples() {
  return (
    <nav class="examples" aria-labelledby="examples">
      <h2 id="examples">Try another</h2>
      <ul>
        {EXAMPLES.map(([name, link]) => (
          <li key={link}>
            <a href={`#${link}`}>
              <Thumbnail pairs={readLink(link).pairs} />
              {name}
            </a>
          </li>
        ))}
      </ul>
      <Licences />
    </nav>
  );
}
