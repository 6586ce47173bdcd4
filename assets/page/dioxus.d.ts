/** The channel to the app that Dioxus gives a script which it runs. */
declare const dioxus: { send(message: unknown): void; recv(): Promise<string> };
