older_note:
  kept: "“{text}” had ik al eerder, dus dat blijft. Het kan in het paneel worden verwijderd."
