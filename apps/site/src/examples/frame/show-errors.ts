// Says why an example has stopped, which is most often that the browser has no WebGL2.
addEventListener(
  'error',
  ({ message }) => {
    const notice = document.createElement('p');
    notice.role = 'alert';
    notice.textContent = `This example cannot run here. ${message}`;
    document.body.append(notice);
  },
  { once: true },
);
