/** The cross beside a row. `what` names the row for those who cannot see it. */
export function RemoveButton({ what, onRemove }: { what: string; onRemove: () => void }) {
  return (
    <button class="link remove" aria-label={`Remove ${what}`} onClick={onRemove}>
      ×
    </button>
  );
}
