"""What every layer needs: settings, errors, translations, addresses, logs and files."""
