// The part of Stripe.js that the checkout uses. Like the real one, it keeps the card in a frame
// from js.stripe.com and confirms at api.stripe.com, so the page's CSP has to admit both.
window.Stripe = (key) => ({
  elements(options) {
    const frame = Object.assign(document.createElement('iframe'), {
      title: 'Secure payment input frame',
      src: 'https://js.stripe.com/card-frame',
    });
    const state = { ...options, card: '', isSubmitted: false };
    addEventListener('message', ({ source, data }) => {
      if (source === frame.contentWindow) state.card = data;
    });

    return {
      state,
      update: (changes) => Object.assign(state, changes),
      create: () => ({
        mount: (node) => node.append(frame),
        destroy: () => frame.remove(),
        on: (event, listener) => event === 'ready' && frame.addEventListener('load', listener),
        off() {},
      }),
      async submit() {
        if (state.card === 'unusable')
          return { error: { type: 'invalid_request_error', message: 'The wallet did not open.' } };
        state.isSubmitted = state.card !== '';
        return state.isSubmitted ? {} : { error: { type: 'validation_error' } };
      },
    };
  },

  async confirmPayment({ elements: { state }, clientSecret, confirmParams, redirect }) {
    if (!state.isSubmitted) throw new Error('elements.submit() must be called first.');
    state.isSubmitted = false;
    const response = await fetch('https://api.stripe.com/confirm', {
      method: 'POST',
      body: JSON.stringify({ ...state, ...confirmParams, key, clientSecret, redirect }),
    });
    return response.json();
  },

  // React Stripe.js recognises Stripe by these.
  createToken() {},
  createPaymentMethod() {},
  confirmCardPayment() {},
});
